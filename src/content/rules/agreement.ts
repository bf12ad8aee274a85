import type { Question } from '../../schemas/content/catalogue.ts';
import { findingAt, type Finding } from '../findings.ts';
import { findByName } from '../load/source.ts';
import type { Entry } from '../validate/validate-file.ts';
import { valueAt, type Path } from '../values.ts';
import type { Rule } from './rule.ts';

const shown = (fact: unknown): string => [fact ?? []].flat().join(', ') || 'nothing';

const getOptions = (question: Question): string =>
  'options' in question ? `${question.options.length} options` : 'no options';

/** By a name that is the same in every language. */
function listFacts({ kind, name, value }: Entry): Map<string, [Path, string]> {
  if (name !== 'questions')
    return new Map(
      kind?.sharedFacts.map((fact) => [fact, [[fact], shown(valueAt(value, [fact]))]]),
    );
  return new Map(
    (value as Question[]).flatMap((question, index): [string, [Path, string]][] => [
      [`${question.id} type`, [[index, 'type'], question.type]],
      [`${question.id} options`, [[index, 'options'], getOptions(question)]],
    ]),
  );
}

function differences(entry: Entry, twin: Entry): Finding[] {
  const theirs = listFacts(twin);
  return [...listFacts(entry)].flatMap(([fact, [path, here]]) => {
    const [, there = here] = theirs.get(fact) ?? [];
    const file = `${twin.code}/${twin.name}${twin.name.endsWith('.md') ? '' : '.yaml'}`;
    const message = `This says ${here}, but ${file} says ${there}. Make them agree, unless you mean both.`;
    return here === there ? [] : findingAt(entry, { path }, message, 'warning');
  });
}

/** Where a language differs from the first on a fact that is not a word. */
export const agreement: Rule = ({ locales: [first, ...others] }) =>
  others
    .flatMap(({ entries }) => entries)
    .flatMap((entry) => {
      const twin = first && findByName(first.entries, entry.name);
      return entry.value && twin?.value ? differences(entry, twin) : [];
    });
