import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runPipeline } from '../../../src/content/pipeline';
import { markdownFile, pdf } from '../../support/content-fixture';
import { inputFiles } from '../../support/one-file';
import { cachedInput } from '../../support/read-fixture';
import { FIXTURE } from '../../support/sites';

const fixture = cachedInput(FIXTURE);
const LANGUAGES = ['en', 'da'];
const [PAST, FUTURE] = ['2020-06-01', '2090-06-01'];

const LINKS = [
  (path) => `[words](${path})`,
  (path) => `[words](<${path}>)`,
  (path) => `[words](${encodeURI(path)}?a=1)`,
  (path) => `[words](<{url}${path}>)`,
  (path) => `[words](<https://www.fyrkat.example${path}>)`,
  (path) => `[words](https://fyrkat.example${encodeURI(path)})`,
  (path) => `[words][${path.length}]\n\n[${path.length}]: <${path}>`,
];

/** Each is harmless in a draft, and would stop the build of a live entry. */
const FAULTS = [
  (text) => text,
  (text) => text.replace('\ndescription', ' #12\ndescription'),
  (text) => text.replace('\ndescription', '\nautor: Bo\ndescription'),
  (text) => `${text}\n[Gone](/nowhere) {unknown} <b>bold</b>`,
];

const version = fc.record({
  draft: fc.constantFrom(undefined, undefined, true, false),
  date: fc.constantFrom(PAST, PAST, FUTURE),
  link: fc.constantFrom(...LINKS),
  fault: fc.constantFrom(...FAULTS),
});
const article = fc.record({ en: version, da: fc.option(version, { nil: undefined }) });

function statusIn(code, versions) {
  const [own, first] = [versions[code], versions.en];
  if (own.draft ?? first.draft) return 'draft';
  return [own.date, first.date].includes(FUTURE) ? 'scheduled' : 'live';
}

function writeArticle(id, code, versions) {
  const { draft, date, link, fault } = versions[code];
  const mark = `mark${id}${code}`;
  const body = [mark, link(`/files/${mark} (på vej).pdf`), `![A map](${mark}.svg)`].join('\n\n');
  const text = markdownFile(mark, { date, draft }, body);
  return {
    [`${code}/insights/${id}.md`]: statusIn(code, versions) === 'draft' ? fault(text) : text,
    [`files/${mark} (på vej).pdf`]: pdf(`pdf-${mark}`),
    [`images/${mark}.svg`]: `<svg viewBox="0 0 9 9"><title>svg-${mark}</title></svg>`,
  };
}

test('no byte of a held entry, or of a file that only it uses, is published', async () => {
  const property = fc.asyncProperty(
    fc.array(article, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(...LINKS),
    async (articles, link) => {
      const versions = articles.flatMap((each, index) =>
        LANGUAGES.filter((code) => each[code]).map((code) => ({ id: `zebra${index}`, code, each })),
      );
      const hub = (code) =>
        versions
          .filter((version) => version.code === code)
          .map(({ id }) =>
            link(`/insights/${id}`)
              .replaceAll(/\[\d+\]/g, `[${id}]`)
              .replace('example/', code === 'da' ? 'example/da/' : '$&')
              .replace('{url}', code === 'da' ? '{url}/da' : '$&'),
          )
          .join('\n\n');
      const added = inputFiles(
        Object.assign(
          Object.fromEntries(
            LANGUAGES.map((code) => [`${code}/pages/hub.md`, markdownFile('Hub', {}, hub(code))]),
          ),
          ...versions.map(({ id, code, each }) => writeArticle(id, code, each)),
        ),
      );
      const files = new Map([...fixture.files, ...added]);
      const readAsset = async (path) => files.get(path).read();
      const { contents, assets, redirects, findings } = await runPipeline(
        { ...fixture, files, readAsset },
        { rules: [] },
      );
      expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);

      // Every page, feed, index and file of the site is made from these.
      const published = JSON.stringify([
        contents,
        redirects,
        [...assets].map(([address, bytes]) => [address, Buffer.from(bytes).toString()]),
      ]);
      for (const { id, code, each } of versions) {
        const isLive = statusIn(code, each) === 'live';
        const mark = `mark${id}${code}`;
        for (const part of [mark, `pdf-${mark}`, `svg-${mark}`])
          expect(published.includes(part), part).toBe(isLive);
        expect(JSON.stringify(contents[LANGUAGES.indexOf(code)]).includes(id), id).toBe(isLive);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
