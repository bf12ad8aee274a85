import { findingIn } from '../findings.ts';
import type { Rule } from './rule.ts';

const DOWNLOADS = ['/files/test-scope.txt', '/files/testens-omfang.txt'];

const MESSAGE = 'A download of the sample, which no page links to. Delete it, or link to it.';

/** A download is published with or without a link, so one can outlive the page that offered it. */
export const sampleDownloads: Rule = ({ assets, locales }, { dir }) => {
  const texts = locales.flatMap(({ entries }) => entries.flatMap((entry) => entry.texts));
  return DOWNLOADS.filter(
    (file) => assets.has(file) && !texts.some(({ text }) => text.includes(file)),
  ).map((file) => findingIn(dir + file, MESSAGE, 'sample'));
};
