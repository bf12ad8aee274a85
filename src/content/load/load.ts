import { describeLanguages } from '../../i18n/languages.ts';
import { siteFile, languageCodes } from '../../schemas/content/site.ts';
import { findingAt, findingIn } from '../findings.ts';
import { listFilesIn, type Input } from '../input.ts';
import type { Kind } from '../kinds/kind.ts';
import { valueAt } from '../values.ts';
import { LIKE_YAML, notRead, readLanguageFolder } from './language-folder.ts';
import { readFile } from './read-file.ts';
import { createEmptyFile, type Folder } from './source.ts';
import { misplaced, withoutExcluded } from './strays.ts';

/** Pictures, downloads, and the folders of languages, shown or not. */
const READ_ELSEWHERE = /^(images|files|[a-z]{2})\//;

export const CONFIRMED = /^confirmed\.ya?ml$/i;

/** The first stage: the files of a content folder, as data that knows its lines. */
export function load(given: Input, kinds: Kind[]): Folder {
  const { input, findings: excluded } = withoutExcluded(given);
  const { dir } = input;
  const yamlFiles = [...input.files].filter(
    ([path]) => LIKE_YAML.test(path) && !READ_ELSEWHERE.test(path),
  );
  const [settingsPath, settingsFile] =
    yamlFiles.find(([path]) => /^site\.ya?ml$/i.test(path)) ?? [];
  const settings = settingsFile
    ? readFile(`${dir}/${settingsPath}`, settingsFile)
    : createEmptyFile(`${dir}/site.yaml`, 'This file is missing. Restore it.');
  const strays = yamlFiles
    .filter(([path]) => path !== settingsPath && !CONFIRMED.test(path))
    .map(([path]) => findingIn(`${dir}/${path}`, notRead(['site', 'confirmed'])));

  // While the list cannot be read, the usual languages are checked in its place.
  const listed = settings.data
    ? languageCodes.safeParse(valueAt(settings.data, ['languages'])).data
    : undefined;
  const codes = (listed ?? ['en', 'da']).filter((code) => listFilesIn(input, code).length > 0);
  const withoutFolder = (listed ?? [])
    .filter((code) => !codes.includes(code))
    .map((code) => {
      const message = `There is no folder "${code}". Add it, or list only the languages that have one: languages: [da].`;
      return findingAt(settings, { path: ['languages'] }, message);
    });

  const folders = codes.map((code) => ({
    code,
    ...readLanguageFolder(`${dir}/${code}`, listFilesIn(input, code), kinds),
  }));
  return {
    input,
    languages: describeLanguages(codes),
    settings: { ...settings, name: 'site', id: 'site', schema: siteFile },
    files: folders.flatMap(({ code, files }) => files.map((file) => ({ ...file, code }))),
    findings: [
      ...excluded,
      ...strays,
      ...misplaced(input, codes, kinds),
      ...withoutFolder,
      ...folders.flatMap(({ findings }) => findings),
    ],
  };
}
