import { readFileSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { stringify } from 'yaml';
import { contentDir, getContent } from '../src/content/.server/content';
import { listFiles } from '../src/content/.server/list-files';
import { parseYaml } from '../src/content/load/yaml';
import type { Service } from '../src/schemas/content/catalogue';
import { createTextGenerator } from './text-generator';

type Writer = (model: string) => string;
/** Generates an entry's file extension and text. Its texts are as long as those of `model`. */
type Maker = (model: Service, number: number, write: Writer, folder: string) => [string, string];

/** A service of the same shape and category as its model, in other words. */
const makeService: Maker = (model, number, write, folder) => {
  const file = listFiles(folder).find((name) => name.startsWith(`${model.id}.`)) ?? '';
  const data = {
    ...(parseYaml(file, readFileSync(path.join(folder, file), 'utf8')).data as object),
    title: `${write(model.title)} ${number}`,
    slug: undefined,
    description: write(model.description),
    longDescription: model.longDescription.map(write),
    features: model.features.map(write),
    benefits: model.benefits.map(write),
    process: model.process.map(({ title, desc }) => ({ title: write(title), desc: write(desc) })),
  };
  return ['yaml', stringify(data)];
};

/** Some 800 words, under a few headings. */
const makeArticle: Maker = (model, number, write) => {
  const frontMatter = stringify({
    title: `${write(model.cta)} ${number}`,
    description: write(model.description),
    date: new Date(Date.UTC(2024, 0, number)).toISOString().slice(0, 10),
  });
  const sections = model.process
    .slice(0, 4)
    .flatMap(({ title }) => [`## ${write(title)}`, ...model.longDescription.map(write)]);
  return ['md', `---\n${frontMatter}---\n\n${sections.join('\n\n')}\n`];
};

const MAKERS = { services: makeService, insights: makeArticle };

/** Copies the content to a folder, and fills a collection of its first language up to `count`. */
export async function growContent(
  dir: string,
  collection: keyof typeof MAKERS,
  count: number,
): Promise<void> {
  const content = await getContent();
  const { services, language } = content;
  const folder = path.join(dir, language.code, collection);
  await cp(contentDir(), dir, { recursive: true });
  await mkdir(folder, { recursive: true });
  const write = createTextGenerator(
    services.flatMap((each) => [...each.longDescription, ...each.features]),
  );

  for (let number = content[collection].length + 1; number <= count; number++) {
    const model = services[number % services.length] as Service;
    const [extension, text] = MAKERS[collection](model, number, write, folder);
    const words =
      write('two words')
        .toLowerCase()
        .match(/[a-z]+/g) ?? [];
    await writeFile(path.join(folder, `${[...words, number].join('-')}.${extension}`), text);
  }
}
