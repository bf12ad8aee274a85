import type * as z from 'zod';
import { serviceFile, type Service } from '../schemas/content/catalogue';
import { pageFiles, sharedFiles, type Content } from '../schemas/content/files';
import { siteFile } from '../schemas/content/site';
import { inCatalogueOrder } from './catalogue-order.server';
import { crossCheck } from './cross-checks.server';
import { ContentError, type Fault } from './faults.server';
import { findFiles, SERVICES } from './folder.server';
import type { Images } from './images.server';
import { placeholdersOf, STAND_INS, type Placeholders } from './placeholders.server';
import { OPEN_REFERENCES, referencesOf } from './references.server';
import { fixedFiles, PAGES, SHARED } from './registry.server';
import { sampleMarks } from './samples.server';
import { textAt, type Source } from './source.server';
import { validate } from './validate.server';
import { readYaml } from './yaml-file.server';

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
    const result = source && (await validate(source, schema, values));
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
  const content = { ...shared, site, pages, hasSamples } as Content;
  content.services = inCatalogueOrder(services as Service[], content.categories);
  return { content, images, sources };
}
