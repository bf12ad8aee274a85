import type { Question } from '../../../schemas/content/catalogue.ts';
import type { Content } from '../../../schemas/content/files.ts';
import { faultAt, type Source } from '../read/source.ts';
import type { Fault, Path } from './faults.ts';

const SERVICE_FACTS = ['category', 'order', 'line', 'inquiry', 'questions', 'nis2'] as const;

const shown = (fact: unknown): string => [fact ?? []].flat().join(', ') || 'nothing';

const optionsOf = (question: Question): string =>
  'options' in question ? `${question.options.length} options` : 'no options';

/** Where a language differs from the first on a fact that is not a word. */
export function disagreements(
  first: Content,
  other: Content,
  sources: Map<string, Source>,
): Fault[] {
  function compare(name: string, path: Path, there: string, here: string): Fault[] {
    const source = sources.get(`${other.language.code}/${name}`);
    if (!source || here === there) return [];
    const message = `This says ${here}, but ${first.language.code}/${name}.yaml says ${there}. Make them agree, unless you mean both.`;
    return [faultAt(source, path, message)];
  }

  const services = other.services.flatMap((service) => {
    const twin = first.services.find(({ id }) => id === service.id);
    if (!twin) return [];
    return SERVICE_FACTS.flatMap((fact) =>
      compare(`services/${service.id}`, [fact], shown(twin[fact]), shown(service[fact])),
    );
  });
  const questions = other.questions.flatMap((question, index) => {
    const twin = first.questions.find(({ id }) => id === question.id);
    if (!twin) return [];
    return [
      ...compare('questions', [index, 'type'], twin.type, question.type),
      ...compare('questions', [index, 'options'], optionsOf(twin), optionsOf(question)),
    ];
  });
  return [...services, ...questions];
}
