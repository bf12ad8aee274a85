import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLocalHost } from '../../../build/editor/local-host';
import { digestFolder } from '../../../build/editor/write-editor';
import { runPipeline } from '../../../src/content/pipeline';
import { digestContent } from '../../../src/editor/repository/digest';
import { connectGitHost } from '../../../src/editor/repository/git-host';
import { watchPublishing } from '../../../src/editor/repository/publishing';
import { createRepository, readText } from '../../../src/editor/repository/repository';
import { compareAddresses } from '../../../src/editor/saving/compare-addresses';
import { addRedirects } from '../../../src/editor/saving/redirects';
import { createUndo } from '../../../src/editor/saving/undo';
import { listSitePages } from '../../../src/editor/worker/list-pages';
import { markdownFile } from '../../support/content-fixture';
import { TYPES } from '../../support/editor-types';
import { cachedInput, contentWith, smallSiteWith } from '../../support/read-fixture';

async function listPages({ dir }, texts = {}) {
  const input = cachedInput(dir);
  for (const [path, text] of Object.entries(texts)) {
    const file = path.replace('src/data/', '');
    if (text === undefined) input.files.delete(file);
    else input.files.set(file, { size: text.length, read: () => Buffer.from(text) });
  }
  return listSitePages(await runPipeline(input, { rules: [] }));
}

/** A small site behind the local host. `save` commits files, and returns that commit. */
async function openSite(files) {
  const site = smallSiteWith(files);
  const server = createServer(createLocalHost(site.dir)).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const api = `http://localhost:${server.address().port}`;
  const host = connectGitHost({ name: 'gitea', repo: 'local/content', api_root: api }, () => 't');
  const repository = createRepository(host);
  const checkChanges = async (changes?) => ({ pages: await listPages(site, changes?.texts) });
  const undo = createUndo(repository, { checkSaved: checkChanges, checkChanges }, TYPES);
  async function save(contents) {
    const entries = Object.entries(contents).map(([file, it]) => [`src/data/${file}`, it]);
    await repository.commit(await repository.refresh(), 'Save +1', new Map(entries));
    return (await host.listCommits(repository.getSnapshot().commit))[0];
  }
  const read = (file) => readText(repository.getSnapshot(), `src/data/${file}`);
  return { site, repository, save, undo, read };
}

const [A, B] = ['en/pages/a.md', 'en/pages/b.md'];
const page = (title, text) => markdownFile(title, {}, `\n${text}`).trim();

test('an undo keeps later changes to other fields, and refuses to lose one to the same', async () => {
  const { save, undo, read } = await openSite({ [A]: page('A', 'One.') });
  const first = await save({ [A]: page('A', 'Two.') });
  const second = await save({ [A]: page('A', 'Three.') });
  await save({ [A]: page('B', 'Three.') });
  await expect(undo(first)).rejects.toThrow(/B \(English\) › Text has changed since/);
  expect(read(A)).toBe(page('B', 'Three.'));
  await undo(second);
  await expect(undo(second)).rejects.toThrow('undone already');
  await undo(first);
  expect(read(A)).toBe(page('B', 'One.'));
});

test('an undo neither deletes what was edited since, nor replaces a newer file', async () => {
  const { save, undo } = await openSite({ [B]: page('B', 'Old.') });
  const saves = [await save({ [A]: page('A', 'One.') }), await save({ [B]: undefined })];
  await save({ [A]: page('A', 'Two.'), [B]: page('B', 'New.') });
  for (const each of saves) await expect(undo(each)).rejects.toThrow('Nothing was undone');
});

test('the commit that created the site cannot be undone', async () => {
  const { save, undo } = await openSite({});
  await save({ 'site.yaml': undefined });
  await expect(undo(await save({ 'site.yaml': 'brand: A' }))).rejects.toThrow('created the site');
});

test('an undone deletion is back byte for byte, and its redirect is gone', async () => {
  const files = { [A]: `${page('A', 'One.')}\r\n\r\n`, 'files/a.bin': Buffer.from([0, 255, 13]) };
  const { site, repository, save, undo, read } = await openSite(files);
  const deletion = await save({ [A]: undefined, 'files/a.bin': undefined });
  const settings = read('site.yaml');
  await addRedirects(repository, { '/a': '/team' });
  expect(site.read('site.yaml').redirects).toEqual({ '/a': '/team' });
  await undo(deletion);
  for (const [file, content] of Object.entries(files))
    expect(readFileSync(`${site.dir}/${file}`)).toEqual(Buffer.from(content));
  expect(read('site.yaml')).toBe(settings);
});

test('an undone move keeps both addresses', async () => {
  const { site, repository, save, undo } = await openSite({ [A]: page('A', 'One.') });
  await addRedirects(repository, { '/a': '/b' });
  await undo(await save({ [A]: undefined, [B]: page('A', 'One.') }));
  expect(existsSync(`${site.dir}/${B}`)).toBe(false);
  expect(site.read('site.yaml').redirects).toEqual({ '/b': '/a' });
});

test('every published address still reaches its page after slugs and names change', async () => {
  const site = contentWith({
    'da/pages/a.md': markdownFile('A', { slug: 'et' }),
    'da/insights/secret.md': markdownFile('S', { draft: true, slug: 'skjult', date: '2025-01-01' }),
  });
  const before = await listPages(site);
  site.edit('da/pages/insights.yaml', (list) => void delete list.slug);
  site.edit('da/pages/services.yaml', (list) => void (list.slug = 'services-2'));
  site.edit('da/services/penetration.yaml', (service) => void (service.slug = 'pentest'));
  site.remove('da/pages/a.md');
  site.write('da/pages/b.md', markdownFile('A', { slug: 'et' }));
  const after = await listPages(site);
  const { moved, deleted } = compareAddresses(before, after);
  expect(deleted).toEqual([]);
  expect(JSON.stringify(moved)).not.toMatch(/secret|skjult/);

  site.edit('site.yaml', (settings) => void (settings.redirects = moved));
  const { redirects } = await site.loadSite(false, { rules: [] });
  const follow = (address) => redirects.find(({ from }) => from === address)?.to ?? address;
  for (const { id, addresses } of before.filter(({ isLive }) => isLive)) {
    const now = after.find((each) => each.id === (id === '/da/a' ? '/da/b' : id));
    for (const address of addresses) expect(follow(address), address).toBe(now.addresses[0]);
  }
});

test('only a published page counts as deleted, and not one that becomes a draft', () => {
  const at = (id, isLive = true) => ({ id, addresses: [id], isLive });
  const { deleted } = compareAddresses([at('/a'), at('/b', false), at('/c')], [at('/c', false)]);
  expect(deleted).toEqual([at('/a')]);
});

test("a build's digest is the repository's, whatever litter and links either has", async () => {
  const site = contentWith({ 'extra/a.txt': 'hello\n', 'extra/.DS_Store': '' });
  symlinkSync('a.txt', `${site.dir}/extra/link.txt`);
  const files = [
    { path: 'src/data/.gitkeep', sha: 'any' },
    // From `git hash-object`.
    { path: 'src/data/a.txt', sha: 'ce013625030ba8dba906f756967f9e9ca394464a' },
  ];
  expect(await digestFolder(`${site.dir}/extra`)).toBe(await digestContent(files));
});

test('a save is publishing, late after ten minutes, and live once it is built', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'] });
  let built = 'older';
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('fetch', async () => (built ? Response.json({ content: built }) : new Response()));
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const files = [{ path: 'src/data/files/a.pdf', sha: 'a' }];
  const repository = createRepository({
    readHead: async () => 'c1',
    listFiles: async () => files,
    readFiles: async () => new Map(),
    listCommits: async () => [{ id: 'c1', time: Date.now() }],
  });
  const publishing = watchPublishing(repository, false);
  async function expectAfter(minutes, status) {
    vi.advanceTimersByTime(minutes * 60_000);
    await expect.poll(() => publishing.getState().status).toBe(status);
  }
  await repository.refresh();
  await expectAfter(9, 'publishing');
  await expectAfter(2, 'late');
  built = '';
  await expectAfter(1, 'unknown');
  built = await digestContent(files);
  await expectAfter(1, 'live');
});
