import { useState } from 'react';
import { checkLink } from '../../../content/resolve/links.ts';
import type { Choice } from '../../check/protocol.ts';
import { UploadButton } from '../upload-button.tsx';
import { ask } from './ask.tsx';

interface Props {
  words: string;
  /** The site's pages and downloads. */
  choices: Choice[];
  /** Returns the download's address. */
  upload: (file: File) => Promise<string>;
}

/** An address as it is said, such as `company.dk` or `hello@company.dk`, as a link needs it. */
function completeAddress(typed: string): string {
  const address = typed.trim();
  if (/^[^\s/:@]+@[^\s/]+$/.test(address)) return `mailto:${address}`;
  return /^[^\s/:#]+\.\p{L}{2,}(\/|$)/u.test(address) ? `https://${address}` : address;
}

/** An address within the site is checked on saving, when the text's own headings are known. */
const findFault = (address: string): string =>
  /^[/#]/.test(address)
    ? ''
    : (checkLink(address, { pages: [], downloads: [], serviceIds: [] })?.editorMessage ?? '');

function LinkFields({ words, choices, upload }: Props) {
  const [address, setAddress] = useState('');
  const [search, setSearch] = useState('');
  const [ownWords, setOwnWords] = useState(words || undefined);
  const found = choices.filter(({ value, label }) =>
    `${value} ${label}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const chosen = choices.find(({ value }) => value === address);
  const name = chosen?.label ?? address;
  const isDownload = ({ value }: Choice) => value.startsWith('/files/');
  const groups = {
    Pages: found.filter((choice) => !isDownload(choice)),
    Downloads: found.filter(isDownload),
  };
  return (
    <>
      <label>
        Link to
        <input
          name="address"
          required
          autoComplete="off"
          placeholder="Search the site, or write https://…"
          value={address}
          ref={(input) => input?.setCustomValidity(address && findFault(completeAddress(address)))}
          onChange={({ target }) => [setAddress, setSearch].forEach((set) => set(target.value))}
        />
      </label>
      <select
        aria-label="Pages and downloads"
        size={8}
        value={chosen?.value ?? ''}
        onChange={({ target }) => setAddress(target.value)}
      >
        <option value="" hidden />
        {Object.entries(groups).map(([group, members]) => (
          <optgroup key={group} label={group} hidden={members.length === 0}>
            {members.map(({ value, label }) => (
              <option key={value} value={value}>
                {label.replace('/files/', '')}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <UploadButton label="Upload a file" upload={(file) => upload(file).then(setAddress)} />
      <label>
        Text to show
        <input
          name="words"
          required
          autoComplete="off"
          value={ownWords ?? name.replace('/files/', '')}
          onChange={({ target }) => setOwnWords(target.value)}
        />
      </label>
    </>
  );
}

export async function askLink(props: Props) {
  const answers = await ask('Insert a link', <LinkFields {...props} />);
  if (!answers) return undefined;
  const url = completeAddress(String(answers.get('address')));
  return { url, words: String(answers.get('words')).trim() };
}
