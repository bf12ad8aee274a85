import { cp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { stringify } from 'yaml';
import { contentDir, getContent } from '../src/content/.server/content';
import { listFiles } from '../src/content/.server/read/list-files';
import { textAt } from '../src/content/.server/read/source';
import { readYaml } from '../src/content/.server/read/yaml-file';
import type { Service } from '../src/schemas/content/catalogue';
import { imitate } from './imitate';

const SERVICES = 'en/services/';

/** A service of the same shape and category as its model, in other words. */
function variant(model: Service, write: (model: string) => string) {
  return {
    ...model,
    id: undefined,
    description: write(model.description),
    longDescription: model.longDescription.map(write),
    features: model.features.map(write),
    benefits: model.benefits.map(write),
    process: model.process.map(({ title, desc }) => ({ title: write(title), desc: write(desc) })),
    cta: write(model.cta),
    glance:
      model.glance &&
      Object.fromEntries(Object.entries(model.glance).map(([key, text]) => [key, write(text)])),
    keywords: model.keywords.map(write),
  };
}

/** Parsed content holds an icon's drawing, and a new file needs its name. */
function iconName(dir: string, id: string) {
  const file = listFiles(dir).find((name) => name.startsWith(`${SERVICES}${id}.`)) ?? '';
  return textAt(readYaml(path.join(dir, file)).source?.data, ['icon']);
}

/** Copies the content to a folder, with `factor` times as many services. */
export async function growCatalogue(dir: string, factor: number): Promise<void> {
  await cp(contentDir(), dir, { recursive: true });
  const { services } = await getContent();
  const write = imitate(services.flatMap((each) => [...each.longDescription, ...each.features]));
  const titles = new Set(services.map(({ title }) => title));

  for (const model of services) {
    const icon = iconName(dir, model.id);
    for (let copy = 1; copy < factor; copy++) {
      let title = write(model.title);
      while (titles.has(title)) title += ` ${write('word').toLowerCase()}`;
      titles.add(title);

      const id = [...(title.toLowerCase().match(/[a-z]+/g) ?? []).slice(0, 2), titles.size].join(
        '-',
      );
      const service = { ...variant(model, write), title, icon };
      await writeFile(path.join(dir, SERVICES, `${id}.yaml`), stringify(service));
    }
  }
}
