import { describeLanguages } from '../../i18n/languages.ts';
import { confirmedFile } from '../../schemas/content/confirmed.ts';
import { siteFile, languageCodes } from '../../schemas/content/site.ts';
import { findingAt, findingIn } from '../findings.ts';
import { listFilesIn, type Input } from '../input.ts';
import type { Kind } from '../kinds/kind.ts';
import { KINDS } from '../kinds/kinds.ts';
import { valueAt } from '../values.ts';
import { LIKE_YAML, readLanguageFolder } from './language-folder.ts';
import { missingFile, missingLanguage, unknownFile } from './problems.ts';
import { readFile } from './read-file.ts';
import { createEmptyFile, type ContentFolder } from './source.ts';
import { excludeStrays, findMisplaced } from './strays.ts';

/** Pictures, fonts, downloads, and the folders of languages, shown or not. */
const READ_ELSEWHERE = /^(images|fonts|files|[a-z]{2})\//;

/** The first stage: the files of a content folder, parsed, with each field's line number. */
export function load(given: Input, kinds: Record<string, Kind> = KINDS): ContentFolder {
  const { input, findings: excluded } = excludeStrays(given);
  const { dir } = input;
  const rootFiles = [...input.files].filter(
    ([path]) => LIKE_YAML.test(path) && !READ_ELSEWHERE.test(path),
  );
  function readRootFile(name: string) {
    const [path, file] =
      rootFiles.find(([each]) => RegExp(`^${name}\\.ya?ml$`, 'i').test(each)) ?? [];
    return file && readFile(`${dir}/${path}`, file);
  }
  const settings = readRootFile('site') ?? createEmptyFile(`${dir}/site.yaml`, missingFile());
  const confirmed = readRootFile('confirmed') ?? createEmptyFile(`${dir}/confirmed.yaml`);
  const unknown = rootFiles
    .map(([path]) => `${dir}/${path}`)
    .filter((file) => file !== settings.file && file !== confirmed.file)
    .map((file) => findingIn(file, unknownFile({ known: ['site', 'confirmed'] })));

  // If `languages` is invalid, check en and da anyway, so that one run reports every error.
  const listed = settings.data
    ? languageCodes.safeParse(valueAt(settings.data, ['languages'])).data
    : undefined;
  const codes = (listed ?? ['en', 'da']).filter((code) => listFilesIn(input, code).length > 0);
  const withoutFolder = (listed ?? [])
    .filter((code) => !codes.includes(code))
    .map((code) => findingAt(settings, { path: ['languages'] }, missingLanguage({ code })));

  const folders = codes.map((code) => ({
    code,
    ...readLanguageFolder(`${dir}/${code}`, listFilesIn(input, code), kinds),
  }));
  const named = <Name>(name: Name) => ({ type: name, name, id: name });
  return {
    input,
    languages: describeLanguages(codes),
    settings: { ...settings, ...named('site' as const), schema: siteFile },
    confirmed: {
      ...confirmed,
      ...named('confirmed' as const),
      data: confirmed.data ?? {},
      schema: confirmedFile,
    },
    files: folders.flatMap(({ code, files }) => files.map((file) => ({ ...file, code }))),
    findings: [
      ...excluded,
      ...unknown,
      ...findMisplaced(input, codes, Object.values(kinds)),
      ...withoutFolder,
      ...folders.flatMap(({ findings }) => findings),
    ],
  };
}
