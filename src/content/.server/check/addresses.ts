import type { PageAddress } from '../../../schemas/content/page.ts';
import type { Folder } from '../read/folder.ts';
import type { Fault } from './faults.ts';

/** The site's own folders, a language's, and the names that a host gives a meaning. */
const RESERVED = /^\/(assets|static|files|insights)$|\/(index|404)$/;

function objection(page: PageAddress, pages: PageAddress[], codes: string[]): string | undefined {
  const owner = pages.find(({ path }) => path === page.path);
  if (owner && owner !== page)
    return `The address ${page.path} is taken by ${owner.files[0]}.yaml. Rename this file.`;
  if (RESERVED.test(page.path) || codes.includes(page.path.slice(1))) {
    return `The address ${page.path} is taken by the site itself. Rename this file.`;
  }
  const careers = pages.find(({ module }) => module === 'careers');
  return page.kind === 'role' &&
    (!careers || careers.anchors?.includes('application-form') === false)
    ? 'A role needs the form in pages/careers.yaml, which is gone. Restore that, or delete this file.'
    : undefined;
}

/** The Markdown files that cannot have the address that their name gives. */
export function addressFaults({ sources }: Folder, pages: PageAddress[], codes: string[]): Fault[] {
  return pages.flatMap((page) => {
    const source = sources.get(page.files[0] ?? '');
    const message = source?.markdown && objection(page, pages, codes);
    return message ? { file: source.file, line: 1, message } : [];
  });
}
