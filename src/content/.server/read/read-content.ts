import type * as z from 'zod';
import { DEFAULT_LANGUAGE, languagesOf } from '../../../i18n/languages.ts';
import { serviceFile, type Service } from '../../../schemas/content/catalogue.ts';
import { pageFiles, sharedFiles, type Content } from '../../../schemas/content/files.ts';
import { siteFile } from '../../../schemas/content/site.ts';
import { inCatalogueOrder } from './catalogue-order.ts';
import { crossCheck } from '../check/cross-checks.ts';
import { ContentError, type Fault } from '../check/faults.ts';
import { defaultsOf, withDefaults } from './defaults.ts';
import { findFiles, SERVICES } from './folder.ts';
import type { Images } from './images.ts';
import { placeholdersOf, STAND_INS, type Placeholders } from './placeholders.ts';
import { OPEN_REFERENCES, referencesOf } from '../check/references.ts';
import { fixedFiles, PAGES, SHARED } from './registry.ts';
import { sampleMarks } from '../check/samples.ts';
import { textAt, type Source } from './source.ts';
import { validate } from '../check/validate.ts';
import { readYaml } from './yaml-file.ts';

export interface Reading {
  content: Content;
  images: Images;
  /** By name without the extension: `en/pages/home`. */
  sources: Map<string, Source>;
}

/** A value that YAML has misread fails its schema too, which tells the editor nothing more. */
function withoutEchoes(causes: Fault[], faults: Fault[]): Fault[] {
  return faults.filter(
    ({ file, field }) => !causes.some((cause) => cause.file === file && cause.field === field),
  );
}

/** Reads and checks a content folder. Throws a `ContentError` that lists every fault. */
export async function readContent(dir: string): Promise<Reading> {
  const { files, faults: fileFaults } = findFiles(dir, [...fixedFiles(OPEN_REFERENCES).keys()]);
  const sources = new Map<string, Source>();
  for (const [name, file] of files) {
    const { source, faults } = readYaml(file);
    if (source) sources.set(name, source);
    fileFaults.push(...faults);
  }

  const serviceIds = [...files.keys()]
    .filter((name) => name.startsWith(SERVICES))
    .map((name) => name.slice(SERVICES.length));
  const images: Images = new Map();
  const refs = referencesOf({ dir, sources, serviceIds }, images);
  const fieldFaults = crossCheck(sources);

  async function read<Value>(name: string, schema: z.ZodType<Value>, values: Placeholders) {
    const source = sources.get(name);
    const data = withDefaults(source?.data, defaultsOf(name), schema);
    const result = source && (await validate({ ...source, data }, schema, values));
    fieldFaults.push(...(result?.faults ?? []));
    return result?.value;
  }

  const brand = textAt(sources.get('site')?.data, ['brand']) ?? STAND_INS.brand;
  const site = await read('site', siteFile(refs), { brand });
  const placeholders = site ? placeholdersOf(site) : STAND_INS;

  async function readAll(folder: string, schemas: Record<string, z.ZodType>) {
    const entries = Object.entries(schemas).map(
      async ([name, schema]) => [name, await read(folder + name, schema, placeholders)] as const,
    );
    return Object.fromEntries(await Promise.all(entries));
  }

  const service = serviceFile(refs);
  const [shared, pages, services] = await Promise.all([
    readAll(SHARED, sharedFiles(refs)),
    readAll(PAGES, pageFiles(refs)),
    Promise.all(
      serviceIds.map(async (id) => ({ ...(await read(SERVICES + id, service, placeholders)), id })),
    ),
  ]);

  const faults = [...fileFaults, ...withoutEchoes(fileFaults, fieldFaults)];
  if (faults.length > 0) throw new ContentError(faults);

  // Without a fault, every file is there and has passed the schema that its type comes from.
  const hasSamples = [...sources.values()].flatMap(sampleMarks).length > 0;
  const content = {
    ...shared,
    site,
    pages,
    hasSamples,
    language: languagesOf([DEFAULT_LANGUAGE])[0],
  } as Content;
  content.services = inCatalogueOrder(services as Service[], content.categories);
  return { content, images, sources };
}
