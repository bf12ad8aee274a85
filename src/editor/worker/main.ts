import icons from '@tabler/icons/tabler-nodes-outline.json?raw';
import type { Input, InputFile } from '../../content/input.ts';
import { runPipeline, type Result } from '../../content/pipeline.ts';
import type { LocaleContent } from '../../content/resolve/resolve.ts';
import { textAt, valueAt } from '../../content/values.ts';
import { BUILT_IN } from '../built-in.ts';
import { KEY_FILE } from '../saved-files.ts';
import { DATA } from '../setup.ts';
import { UNLOADED, type Answer, type Question } from '../site.ts';
import { listEntries } from '../values.ts';
import { renderPage } from './render-page.tsx';

const ICONS = JSON.parse(icons) as Input['icons'];
const IMAGES = `${DATA}/images/`;

function fileWith(text: string): InputFile {
  const bytes = new TextEncoder().encode(text);
  return { size: bytes.length, read: () => bytes };
}

/** The worker has no pictures, so the file of each holds its name. */
const toPipelineInput = ({ files, pictures }: Question): Input => ({
  dir: DATA,
  files: new Map(
    Object.entries(files)
      .filter(([path]) => path.startsWith(`${DATA}/`) && !path.includes('/.'))
      .map(([path, text]) => [
        path.slice(DATA.length + 1),
        fileWith(path.startsWith(IMAGES) ? path.slice(IMAGES.length) : text),
      ]),
  ),
  builtIn: (path) => (BUILT_IN[path] === undefined ? undefined : fileWith(BUILT_IN[path])),
  icons: ICONS,
  readAsset: async (path) =>
    new TextEncoder().encode(
      path.startsWith('images/')
        ? `<svg><title>${path.slice(7)}</title></svg>`
        : files[`${DATA}/${path}`] || '%PDF-',
    ),
  measureImage: async () => ({ width: 1, height: 1 }),
  readPixels: async (_, size) => new Uint8Array(size * size * 4).fill(128),
  async processImage(bytes) {
    const name = new TextDecoder().decode(bytes).replace(/<[^>]*>/g, '');
    const unloaded = { src: UNLOADED + encodeURIComponent(name), width: 1, height: 1 };
    return { ...(pictures[name] ?? unloaded), bytes };
  },
});

/** Those of every language, with the first language's labels. */
function listChoices({ locales, findings }: Result): Answer['choices'] {
  const named = ({ entries }: LocaleContent, name: string) =>
    entries.find((each) => each.name === name);
  const listed = (name: string, label: string) => (locale: LocaleContent) =>
    listEntries(named(locale, name)?.data).map((each) => [
      textAt(each, ['id']),
      textAt(each, [label]),
    ]);
  function gather(pairs: (locale: LocaleContent) => (string | undefined)[][]) {
    const all = locales.flatMap(pairs).map(([value = '', label = value]) => ({ value, label }));
    return all.filter(({ value }, index) => all.findIndex((it) => it.value === value) === index);
  }
  const promises = new Map(findings.map((finding) => [finding.promise, finding]));
  return {
    promise: [...promises].flatMap(([value, finding]) =>
      value ? { value, label: value, finding } : [],
    ),
    category: gather(listed('categories', 'name')),
    question: gather(listed('questions', 'label')),
    member: gather((locale) =>
      (named(locale, 'pages/team')?.texts ?? [])
        .filter(({ path }) => path.at(-1) === 'name')
        .map(({ text }) => [text]),
    ),
    publicKey: gather(({ downloads }) =>
      downloads.filter((path) => KEY_FILE.test(path)).map((path) => [path.slice(1)]),
    ),
    link: gather((locale) => [
      ...locale.pages.map(({ path, files }) => {
        const data = named(locale, files[0] ?? '')?.data;
        return [path, textAt(valueAt(data, ['meta']) ?? data, ['title'])];
      }),
      ...locale.downloads.map((path) => [path]),
    ]),
  };
}

async function answer(question: Question): Promise<Answer> {
  const { page, withDrafts } = question;
  const result = await runPipeline(toPipelineInput(question), { withDrafts });
  return {
    findings: result.findings,
    choices: listChoices(result),
    html: page && (await renderPage(result, page)),
  };
}

// One at a time, since the loaders share one reading.
let last: Promise<unknown> = Promise.resolve();
onmessage = ({ data, ports: [port] }: MessageEvent<Question>) => {
  last = last
    .then(() => answer(data))
    .catch((error: unknown) => new Error(String(error)))
    .then((reply) => port?.postMessage(reply));
};
