import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { FIXTURE } from './sites';
import { listFiles } from '../../src/content/.server/list-files';
import { createDiskInput } from '../../src/content/.server/read-content';
import { readBuiltIn } from '../../src/content/load/read-file';
import { parseYaml } from '../../src/content/load/yaml';
import { runPipeline } from '../../src/content/pipeline';

/** A copy of a content folder in a temporary one. Call `dispose` when done. */
export function copyContent(from = FIXTURE) {
  const dir = mkdtempSync(join(tmpdir(), 'content-'));
  cpSync(from, dir, { recursive: true });

  const yamlFiles = () => listFiles(dir).filter((file) => /\.ya?ml$/i.test(file));
  // An editor may have saved any file as .yml.
  const locate = (file) => {
    const short = join(dir, file.replace(/\.yaml$/, '.yml'));
    return existsSync(short) ? short : join(dir, file);
  };

  const read = (file) => parseYaml(file, readFileSync(locate(file), 'utf8')).data;
  /** Text and bytes are written as they are, and anything else as YAML. */
  const write = (file, data) => {
    const isRaw = typeof data === 'string' || data instanceof Uint8Array;
    mkdirSync(dirname(locate(file)), { recursive: true });
    writeFileSync(locate(file), isRaw ? data : stringify(data));
  };
  /** `change` alters the file's data in place. */
  const edit = (file, change) => {
    const data = read(file);
    change(data);
    write(file, data);
  };

  return {
    dir,
    yamlFiles,
    read,
    write,
    edit,
    remove: (file) => rmSync(locate(file), { recursive: true }),
    dispose: () => rmSync(dir, { recursive: true, force: true }),
  };
}

export const REBRANDED_SITE = {
  format: '4',
  brand: 'Nørre & Vold',
  tagline: 'Security advice from {brand}.',
  url: 'https://norrevold.test',
  legalName: 'Nørre & Vold A/S',
  cvr: '12345674',
  copyrightYear: 2031,
  emails: {
    primary: 'post@norrevold.test',
    support: 'hjaelp@norrevold.test',
    careers: 'job@norrevold.test',
    privacy: 'data@norrevold.test',
  },
  phones: { primary: '+45 70 10 20 30' },
  hotline: { hours: '24/7' },
  office: { street: 'Voldgade 7', postalCode: '0800', city: 'Høje Taastrup', country: 'Denmark' },
  social: { linkedin: 'https://www.linkedin.com/company/norrevold-test' },
  responseTimes: {
    hotline: { initial: '1 hour', onSite: '4 hours' },
    faq: { remote: '60 min', onSite: '4 hours' },
  },
};

function dropSamples(data) {
  if (typeof data !== 'object') return;
  if (data.sample && data.role) Object.assign(data, { image: undefined, linkedin: undefined });
  delete data.sample;
  Object.values(data).forEach(dropSamples);
}

/** The content as another company would launch it: its own site.yaml, and nothing of the sample. */
export function rebrandedContent() {
  const fixture = copyContent();
  for (const file of listFiles(fixture.dir)) {
    const text = readFileSync(join(fixture.dir, file), 'utf8');
    if (!text.includes('sample:')) continue;
    if (file.endsWith('.md')) fixture.write(file, text.replace(/^sample:.*\n/m, ''));
    else fixture.edit(file, dropSamples);
  }
  fixture.write('site.yaml', REBRANDED_SITE);
  return fixture;
}

/** Confirms every promise that the launch check lists, as an owner who has read them would. */
export async function confirmPromises({ dir, write }) {
  const { findings } = await runPipeline(createDiskInput(dir));
  write('confirmed.yaml', { confirmed: findings.flatMap(({ promise }) => promise ?? []) });
}

/** The data of a valid service file, which depends on no other file. */
export function testService(fields = {}) {
  return {
    title: 'A service for testing',
    icon: 'minus',
    line: 'defensive',
    inquiry: 'general',
    description: 'It exists in tests only.',
    longDescription: ['A paragraph.'],
    features: ['A feature'],
    benefits: ['A benefit'],
    process: [{ title: 'A step', desc: 'What happens in it.' }],
    cta: 'Ask about it',
    glance: { when: 'Now', duration: '1 day', needs: 'Nothing', deliverables: 'A report' },
    ...fields,
  };
}

/** The content as it was first released, which every later release must read unedited. */
export const FORMAT_1 = 'test/fixtures/format-1';

/** The second release, with languages and Markdown. */
export const FORMAT_2 = 'test/fixtures/format-2';

/** The third, with confirmed.yaml and fixed groups in the team. */
export const FORMAT_3 = 'test/fixtures/format-3';

/** The interface words of a file such as `en/ui`, if it has any. */
export const getDefaults = (name) => readBuiltIn(createDiskInput(FIXTURE), `defaults/${name}`);

/** A Markdown file, whose text starts on line 6 when it has one field besides these two. */
export const markdownFile = (title, fields = {}, text = 'Some words.') =>
  `---\n${stringify({ title, description: `About ${title}.`, ...fields })}---\n${text}\n`;

/** The smallest file that passes for a PDF. */
export const pdf = (words = '') => `%PDF-1.4\n${words}`;
