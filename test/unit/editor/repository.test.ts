import { expect, onTestFinished, test, vi } from 'vitest';
import { connectGitHost } from '../../../src/editor/repository/git-host';
import { createRepository, readText } from '../../../src/editor/repository/repository';

/** GitHub's documented answers, for a repository whose blobs are named by their text. */
function mockGitHub(files) {
  const requested = [];
  function respond(path, body) {
    if (path === '/repos/a/b') return { default_branch: 'main' };
    if (path === '/repos/a/b/branches/main')
      return { commit: { sha: Object.values(files).join() } };
    const tree = Object.entries(files).map(([path, sha]) => ({ type: 'blob', path, sha, size: 1 }));
    if (path.includes('/git/trees/')) return { tree };
    if (path.includes('/git/blobs/')) return { content: `${btoa(path.split('/').at(-1))}\n` };
    const oids = [...JSON.parse(body).query.matchAll(/oid: "(\w+)"/g)].map(([, oid]) => oid);
    requested.push(...oids);
    const blobs = oids.map((oid) => [oid, { oid, text: oid === 'binary' ? null : oid }]);
    return { data: { repository: Object.fromEntries(blobs) } };
  }
  vi.stubGlobal('fetch', async (url, { body }) =>
    Response.json(respond(new URL(url).pathname, body)),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  return requested;
}

test('only the text files of the content folder are downloaded, and each version once', async () => {
  const files = {
    'README.md': 'readme',
    'src/data/site.yaml': 'one',
    'src/data/en/ui.yaml': 'binary',
    'src/data/images/a.png': 'picture',
  };
  const requested = mockGitHub(files);
  const backend = { name: 'github', repo: 'a/b', api_root: 'https://git.test' };
  const repository = createRepository(connectGitHost(backend, () => 'token'));
  await repository.refresh();
  files['src/data/site.yaml'] = 'two';
  const snapshot = await repository.refresh();
  expect(requested).toEqual(['one', 'binary', 'two']);
  expect([...snapshot.files.keys()].map((path) => readText(snapshot, path))).toEqual([
    'two',
    'binary',
    undefined,
  ]);
});

test('a commit to GitHub names the head that it was made from, and a refusal is an error', async () => {
  const sent = [];
  vi.stubGlobal('fetch', async (url, { body }) => {
    sent.push([url, JSON.parse(body).variables.input]);
    return Response.json({ errors: [{ message: 'The branch has moved.' }] });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const backend = { name: 'github', repo: 'a/b', branch: 'main', api_root: 'https://git.test' };
  const repository = createRepository(connectGitHost(backend, () => 'token'));
  const contents = new Map(Object.entries({ 'a.yaml': 'å', 'b.png': undefined }));
  await expect(
    repository.commit({ commit: 'c1', files: new Map() }, 'Undo', contents),
  ).rejects.toThrow(/could not be saved.*has moved/);
  const input = {
    branch: { repositoryNameWithOwner: 'a/b', branchName: 'main' },
    expectedHeadOid: 'c1',
    message: { headline: 'Undo' },
    fileChanges: {
      additions: [{ path: 'a.yaml', contents: 'w6UK' }],
      deletions: [{ path: 'b.png' }],
    },
  };
  expect(sent).toEqual([['https://git.test/graphql', input]]);
});
