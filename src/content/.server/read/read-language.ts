import { join } from 'node:path';
import * as z from 'zod';
import type { Language } from '../../../i18n/languages.ts';
import { flag, type References } from '../../../schemas/content/fields.ts';
import { fixedFiles, type Content } from '../../../schemas/content/files.ts';
import { siteFile } from '../../../schemas/content/site.ts';
import { addressFaults } from '../check/addresses.ts';
import { crossCheck } from '../check/cross-checks.ts';
import { withoutEchoes, type Fault } from '../check/faults.ts';
import { closeUpMenus, deletedFromMenus, MENU_FILES } from '../check/menus.ts';
import { settleNoticeLink } from '../check/notice-link.ts';
import { OPEN_REFERENCES, referencesOf } from '../check/references.ts';
import { sampleMarks } from '../check/samples.ts';
import { validate } from '../check/validate.ts';
import { COLLECTIONS } from '../collections.ts';
import { listPages } from '../page-list.ts';
import { assemble } from './assemble.ts';
import { defaultsOf, withDefaults } from './defaults.ts';
import { entriesOf, readFolder, type Folder } from './folder.ts';
import { readBody } from './markdown-body.ts';
import { addMarkdownEntries } from './markdown-entries.ts';
import { placeholdersOf, STAND_INS } from './placeholders.ts';
import { faultAt, textAt, type Source } from './source.ts';

/** What all languages share. */
interface Common {
  dir: string;
  site?: Source;
  codes: string[];
  withDrafts: boolean;
  image: References['image'];
  /** The addresses of the files in `files`. */
  downloads: string[];
}

interface LanguageReading extends Omit<Folder, 'names'> {
  /** Only when neither this folder nor site.yaml has a fault. */
  content?: Content;
  deadNoticeLink: Fault[];
}

const MISSING = 'This file is missing. Restore it.';

/** A language's folder, in which a file of default words counts as the editor's own. */
function folderOf(dir: string, code: string): Folder {
  const schemas = fixedFiles(OPEN_REFERENCES);
  const folder = readFolder(dir, [...schemas.keys()]);
  for (const [name, schema] of schemas) {
    if (folder.names.has(name) || schema instanceof z.ZodOptional) continue;
    const file = join(dir, `${name}.yaml`);
    folder.names.add(name);
    if (defaultsOf(`${code}/${name}`))
      folder.sources.set(name, { file, data: {}, lineOf: () => 1 });
    else folder.faults.push({ file, message: MISSING });
  }
  return folder;
}

export async function readLanguage(language: Language, common: Common): Promise<LanguageReading> {
  const { code } = language;
  const folder = folderOf(join(common.dir, code), code);
  addMarkdownEntries(folder, join(common.dir, code), common.withDrafts);
  const setting = (name: string) => textAt(common.site?.data, [name]);
  const addresses = listPages(folder, flag.safeParse(setting('comingSoon')).data ?? false);
  if (common.site && !addresses.some(({ path }) => path === '/')) {
    const message = `This needs ${code}/pages/coming-soon.yaml. Restore that file, or write false.`;
    folder.faults.push(faultAt(common.site, ['comingSoon'], message));
  }
  const refs = referencesOf(folder, addresses, common);
  const faults = [
    ...crossCheck(folder, addresses),
    ...addressFaults(folder, addresses, common.codes),
  ];

  const brand = setting('brand') ?? STAND_INS.brand;
  const checkedSite = common.site && (await validate(common.site, siteFile(refs, code), { brand }));
  const site = checkedSite?.value;
  const placeholders = site ? placeholdersOf(site) : STAND_INS;
  faults.push(...(checkedSite?.faults ?? []));

  const values = new Map<string, object>();
  async function read(name: string, schema: z.ZodType<object | undefined>, more = {}) {
    const source = folder.sources.get(name);
    if (!source) return;
    // A page may be deleted, but an empty file is a mistake.
    const whole = schema instanceof z.ZodOptional ? schema.nonoptional() : schema;
    const data = source.data && withDefaults(source.data, defaultsOf(`${code}/${name}`), schema);
    const checked = await validate({ ...source, data }, whole, placeholders);
    faults.push(...checked.faults);
    if (checked.value) values.set(name, Object.assign(checked.value, more));
  }

  const deleted = deletedFromMenus(folder, addresses);
  const menus = fixedFiles(referencesOf(folder, [...addresses, ...deleted], common));
  await Promise.all([
    ...[...fixedFiles(refs)].map(([name, schema]) =>
      read(name, (MENU_FILES.includes(name) && menus.get(name)) || schema),
    ),
    ...Object.values(COLLECTIONS).flatMap((collection) => {
      const schema = collection.schema(refs);
      return entriesOf(folder, collection).map(async ({ name, id }) => {
        const source = folder.sources.get(name);
        if (!source?.markdown) return read(name, schema, { id });
        const text = await readBody(source, {
          path: `${collection.path}/${id}`,
          refs,
          placeholders,
        });
        faults.push(...text.faults);
        return read(name, schema, { id, body: text.body });
      });
    }),
  ]);

  const deadNoticeLink = site && common.site ? settleNoticeLink(site, common.site, refs.link) : [];
  const reading = { ...folder, deadNoticeLink, faults: withoutEchoes(folder.faults, faults) };
  if (!site || reading.faults.length > 0) return reading;

  const hasSamples = [common.site, ...folder.sources.values()].some(
    (source) => source && sampleMarks(source).length > 0,
  );
  const content = assemble(values, folder, addresses, { language, site, hasSamples });
  closeUpMenus(
    content,
    deleted.map(({ path }) => path),
  );
  return {
    ...reading,
    content,
    warnings: [...folder.warnings, ...deleted.map(({ warning }) => warning)],
  };
}
