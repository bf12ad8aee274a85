import { fill } from '~/i18n/fill';
import type { FormsCopy } from '~/schemas/content/forms';
import type { QuotePage } from '~/schemas/content/pages/quote';
import type { QuoteValues } from '~/schemas/forms/quote';
import { senderLines } from '../compose-sender';
import type { Mail } from '../draft/links';
import { scopeOf, type QuoteCatalogue } from './catalogue';

const NAMED_IN_SUBJECT = 3;

export const answerText = (answer: string[] | undefined, notSure: string): string =>
  answer?.join(', ') || notSure;

export function composeQuote(
  values: QuoteValues,
  catalogue: QuoteCatalogue,
  copy: QuotePage['form'],
  shared: FormsCopy,
): Mail {
  const { services, questions } = scopeOf(catalogue, values.services);
  const titles = services.map(({ title }) => title);
  const answers = questions.map(
    ({ id, label }) => `- ${label} ${answerText(values.answers[id], copy.notSure)}`,
  );
  const block = (title: string, lines: string[]) =>
    lines.some(Boolean) ? ['', `${title}:`, ...lines] : [];

  return {
    subject:
      titles.length > NAMED_IN_SUBJECT
        ? fill(copy.mail.subjectForMany, { count: titles.length })
        : fill(copy.mail.subject, { services: titles.join(', ') }),
    body: [
      ...senderLines(values, shared),
      ...block(
        copy.steps.services.title,
        titles.map((title) => `- ${title}`),
      ),
      ...block(copy.steps.scope.title, answers),
      ...block(copy.mail.notes, [values.notes]),
    ].join('\n'),
  };
}
