import { loadDownload } from '../assets/downloads.ts';
import { defineProblem, findingIn } from '../findings.ts';
import type { Rule } from './rule.ts';

const LARGEST_KEY_BYTES = 100 * 1024;

const unusedDownload = defineProblem<{ name: string }>(
  'unused-download',
  ({ name }) =>
    `This file is not published, since no live page, setting or redirect links to it. To publish it all the same, add it to site.yaml: downloads: [${JSON.stringify(name)}]`,
  'This download is not published, since no live page links to it. To publish it all the same, list it under Settings › Company › Downloads without a link.',
);

const unusedImage = defineProblem(
  'unused-image',
  'This picture is not published, since no live page shows it.',
);

const unusedFont = defineProblem(
  'unused-font',
  'This font is not used, since "fonts:" in site.yaml does not name it.',
  'This font is not used. Choose it under Settings › Company › Fonts.',
);

/** Warns of each unpublished picture, font and download. A secret key is an error even if unused. */
export const unusedFiles: Rule = async ({ assets, locales }, input) => {
  const entries = locales.flatMap(({ settings, entries: own }) => [settings, ...own]);
  // An invalid file's references are unknown, so any asset might be in use.
  if (!entries.every(({ value }) => value)) return [];
  const used = new Set(assets.map(({ source }) => source));
  const findings = [...input.files].map(async ([path, { size }]) => {
    const [, folder, name = ''] = /^(files|fonts|images)\/(.*)/s.exec(path) ?? [];
    const file = `${input.dir}/${path}`;
    if (!folder || used.has(path)) return [];
    if (folder === 'images') return findingIn(file, unusedImage(), 'warning');
    // A font's licence may lie beside it.
    if (folder === 'fonts')
      return /\.(woff2?|[ot]tf)$/i.test(name) ? findingIn(file, unusedFont(), 'warning') : [];
    const problem =
      size < LARGEST_KEY_BYTES ? (await loadDownload(input, name)).problem : undefined;
    if (problem?.code === 'secret-key') return findingIn(file, problem);
    return findingIn(
      file,
      problem?.code === 'unusable-download' ? problem : unusedDownload({ name }),
      'warning',
    );
  });
  return (await Promise.all(findings)).flat();
};
