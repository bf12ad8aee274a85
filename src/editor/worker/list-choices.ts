import { listFilesIn, type Input } from '../../content/input.ts';
import { findByType } from '../../content/kinds/entry-types.ts';
import type { Result } from '../../content/pipeline.ts';
import type { LocaleContent } from '../../content/resolve/resolve.ts';
import type { CheckResult, Choice } from '../check/protocol.ts';

type Pair = [value: string, label?: string];

const KEY_FILE = /\.(asc|gpg|key|pgp|pub|txt)$/i;

const listFiles = ({ downloads }: LocaleContent): string[] =>
  downloads.filter((path) => path.startsWith('/files/'));

/** What a field can refer to, from every language, with the first language's labels. */
export function listChoices({ locales, contents }: Result, input: Input): CheckResult['choices'] {
  function gather(listPairs: (locale: LocaleContent) => Pair[] | undefined): Choice[] {
    const choices = new Map<string, Choice>();
    for (const [value, label = value] of locales.flatMap((locale) => listPairs(locale) ?? []))
      if (!choices.has(value)) choices.set(value, { value, label });
    return [...choices.values()];
  }
  const titles = new Map(contents[0]?.pageList.map(({ path, title }) => [path, title]));
  return {
    category: gather(({ entries }) =>
      findByType(entries, 'categories')?.parsed?.map(({ id, name }) => [id, name]),
    ),
    question: gather(({ entries }) =>
      findByType(entries, 'questions')?.parsed?.map(({ id, label }) => [id, label]),
    ),
    member: gather(({ all }) => all.members?.map((name) => [name])),
    download: gather((locale) => listFiles(locale).map((path) => [path.replace('/files/', '')])),
    font: listFilesIn(input, 'fonts').map(([value]) => ({ value, label: value })),
    publicKey: gather((locale) =>
      listFiles(locale).flatMap((path) => (KEY_FILE.test(path) ? [[path.slice(1)]] : [])),
    ),
    link: gather(({ all }) => [
      ...all.pages.map(({ path }): Pair => [path, titles.get(path)]),
      ...all.downloads.map((path): Pair => [path]),
    ]),
  };
}
