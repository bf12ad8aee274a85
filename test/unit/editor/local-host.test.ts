import { once } from 'node:events';
import fs, { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openLocalFolder } from '../../../build/editor/local-folder';
import { createLocalHost } from '../../../build/editor/local-host';
import { contentWith } from '../../support/read-fixture';

const NEW = { operation: 'create', path: 'src/data/files/new.txt', content: btoa('new') };

async function commit(files, headers = { Authorization: 'token local' }) {
  const { dir } = contentWith();
  const server = createServer(createLocalHost(dir)).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://localhost:${server.address().port}/repos/local/content/contents`;
  const answer = await fetch(url, { method: 'POST', headers, body: JSON.stringify({ files }) });
  return { ...(await answer.json()), isWritten: existsSync(`${dir}/files/new.txt`) };
}

test('writes a new file', async () => {
  expect(await commit([NEW])).toMatchObject({ files: [{ path: NEW.path }], isWritten: true });
});

test.each([
  [{ ...NEW, path: 'src/data/site.yaml' }, /exists already/],
  [{ ...NEW, operation: 'update', path: 'src/data/site.yaml', sha: 'older' }, /has changed/],
  [{ ...NEW, path: 'src/data/../outside.txt' }, /not in the content folder/],
  [{ ...NEW, path: 'package.json' }, /not in the content folder/],
])('writes nothing of a save that holds %j', async (change, message) => {
  const answer = await commit([NEW, change]);
  expect(answer).toEqual({ message: expect.stringMatching(message), isWritten: false });
});

test('refuses a request that a form on another site could send', async () => {
  expect(await commit([NEW], {})).toMatchObject({ isWritten: false });
});

test('a disk that fills up during a save leaves every file as it was', () => {
  const { dir } = contentWith();
  const readAll = () =>
    fs
      .readdirSync(dir, { recursive: true })
      .map((file) => [file, fs.statSync(`${dir}/${file}`).size]);
  const before = readAll();
  const write = fs.writeFileSync;
  const spy = vi.spyOn(fs, 'writeFileSync');
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementationOnce(write).mockImplementationOnce((file) => {
    write(file, 'c');
    throw new Error('ENOSPC');
  });
  const changes = ['site.yaml', 'en/ui.yaml'].map((file) => ({
    operation: 'update',
    path: `src/data/${file}`,
    content: btoa('cut off'),
  }));
  expect(() => openLocalFolder(dir).commit(changes)).toThrow('ENOSPC');
  expect(readAll()).toEqual(before);
});

test('an undo is a new commit', () => {
  const { dir } = contentWith();
  const folder = openLocalFolder(dir);
  const first = folder.readHead();
  expect(folder.readHead()).toBe(first);
  folder.commit([NEW]);
  const second = folder.readHead();
  fs.rmSync(`${dir}/files/new.txt`);
  expect([first, second]).not.toContain(folder.readHead());
});
