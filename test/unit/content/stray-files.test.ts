import { renameSync, symlinkSync, truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { date } from '../../../src/schemas/content/date';
import { markdownFile, pdf } from '../../support/content-fixture';
import { smallSiteWith } from '../../support/read-fixture';

const lines = (...expected) => expected.map((pattern) => expect.stringMatching(pattern));

test('a file in the wrong folder is told the right one', async () => {
  const page = markdownFile('New');
  const { warnings } = smallSiteWith({
    'en/insight/new.md': page,
    'en/new.md': page,
    'en/files/a.pdf': 'a',
    'en/images/a.png': 'a',
    'roles/new.md': page,
    'README.md': 'Notes',
    'sv/files/a.pdf': 'a',
  });
  expect(await warnings()).toEqual(
    lines(
      /^en\/files\/a.pdf.* Move it to files,/,
      /^en\/images\/a.png.* Move it to images,/,
      /^en\/insight\/new.md.* Move it to en\/insights,/,
      /^en\/new.md.* Move it to en\/pages or en\/insights or en\/roles,/,
      /^roles\/new.md.* Move it to en\/roles,/,
    ),
  );
});

test("a sync program's conflicted copy is left out", async () => {
  const { warnings, loadSite } = smallSiteWith({
    "files/terms (Bo's conflicted copy 2026-01-09).pdf": 'a',
    'files/conflict-of-interest.pdf': pdf(),
    'en/pages/a.md': markdownFile('A', {}, '[Read](/files/conflict-of-interest.pdf)'),
    'en/services/mdr.sync-conflict-20260109-101500-ABCDEFG.yaml': 'a: b',
  });
  expect(await warnings()).toEqual(lines(/^en.*sync program/, /^files\/terms.*sync program/));
  const files = [...(await loadSite()).assets.keys()].filter((file) => file.startsWith('/files/'));
  expect(files).toContain('/files/conflict-of-interest.pdf');
});

test.skipIf(process.platform === 'win32')('a symbolic link may lead only to content', async () => {
  const { dir, faults } = smallSiteWith({ 'files/a.pdf': 'a', '.env': 'KEY=1' });
  const links = {
    'files/inside.pdf': 'a.pdf',
    'files/outside.json': resolve('package.json'),
    'files/hidden.txt': '../.env',
    'files/self': '.',
    'images/loop.png': 'loop.png',
    'images/project': resolve('docs'),
  };
  for (const [file, target] of Object.entries(links)) symlinkSync(target, join(dir, file));
  expect(await faults()).toEqual(
    Object.keys(links)
      .slice(1)
      .sort()
      .map((file) => expect.stringContaining(`${file}: This symbolic link`)),
  );
});

test('a file past its limit is refused unread, with the limit', async () => {
  const sizes = { 'en/pages/big.md': 3e9, 'files/big.zip': 3e9, 'images/big.png': 3e9 };
  const { dir, faults, write } = smallSiteWith({
    'en/pages/a.md': markdownFile('A', {}, '![A](big.png)\n\n[B](/files/big.zip)'),
  });
  for (const [file, size] of Object.entries(sizes)) {
    write(file, '');
    truncateSync(join(dir, file), process.platform === 'win32' ? 6e7 : size);
  }
  expect(await faults()).toEqual(
    lines(/a.md:5 .*over 50 MB/, /a.md:7 .*25 MiB.*Cloudflare/, /big.md: .*over 1 MB/),
  );
});

test('a picture is found as other programs write its name', async () => {
  const names = [
    'Foto på taget.JPG',
    'Foto%20pa%CC%8A%20taget.JPG',
    '../../images/Foto på taget.JPG',
  ];
  const { content } = smallSiteWith({
    'images/Foto på taget.JPG': await sharp({
      create: { width: 8, height: 8, channels: 3, background: '#ccc' },
    })
      .jpeg()
      .toBuffer(),
    'en/pages/a.md': markdownFile('A', {}, names.map((name) => `![A](${name})`).join('\n\n')),
  });
  expect((await content()).documents[0].body).toMatchObject(
    names.map(() => ['p', {}, ['img', { width: 8 }]]),
  );
});

test('a damaged file is refused, in YAML and in Markdown', async () => {
  const conflict = '<<<<<<< HEAD\ntitle: A\n=======\ntitle: B\n>>>>>>> main';
  const { faults } = smallSiteWith({
    'en/pages/a.md': markdownFile('A', {}, conflict),
    'en/pages/b.md': markdownFile('B', {}, 'SÃO PAULO, `Ã¥`\nKÃ¸ge'),
    'en/services/c.yaml': conflict,
    'en/services/d.yaml': 'title: Itâ€™s here',
  });
  expect(await faults()).toEqual(
    lines(
      /a.md:5 .*merge conflict/,
      /b.md:6 .*encoding/,
      /c.yaml:1 .*merge/,
      /d.yaml:1 .*encoding/,
    ),
  );
});

test('markup in a plain text is named, and a comment there is refused', async () => {
  const { edit, warnings, faults } = smallSiteWith();
  edit('en/services/mdr.yaml', (service) => {
    service.cta = 'Read the [guide](/files/guide.pdf)';
    service.description = 'Watched <!-- ask Bo --> all night';
  });
  expect(await warnings()).toEqual(lines(/mdr.yaml:\d+ \[guide\].* as typed.*"body"/));
  expect(await faults()).toEqual(lines(/mdr.yaml:\d+ <!-- ask Bo --> would be published/));
});

test.each([
  ['2026-08-09 10:00:00 +0200', '2026-08-09'],
  ['2026-08-09T23:30:00.000Z', '2026-08-09'],
  ['2026-08-09 9:05 CET', '2026-08-09'],
  ['0206-08-09', undefined],
  ['9 August 2206', undefined],
])('the date %s is %s', (typed, day) => {
  expect(date.safeParse(typed).data).toBe(day);
});

test('a file that the editor cannot open is published, with a warning', async () => {
  const site = smallSiteWith({ 'en/pages/new.markdown': markdownFile('New') });
  renameSync(join(site.dir, 'site.yaml'), join(site.dir, 'site.yml'));
  expect((await site.content()).pageList.map(({ path }) => path)).toContain('/new');
  expect((await site.warnings()).filter((line) => line.includes('editor'))).toEqual(
    lines(/^en.pages.new.markdown: .* ends in .md$/, /^site.yml: .* ends in .yaml$/),
  );
});
