import { fill } from '~/i18n/fill';
import type { Question } from '~/schemas/content/catalogue';
import type { FormsCopy } from '~/schemas/content/forms';
import type { QuotePage } from '~/schemas/content/pages/quote';
import type { QuoteAnswers } from '~/schemas/forms/quote';
import { measureLine, findMeasures } from '../draft/compose-measures';
import { senderLines } from '../draft/compose-sender';
import type { Mail } from '../draft/links';
import { formatList, buildScope, type QuoteCatalogue } from './catalogue';

const NAMED_IN_SUBJECT = 3;

/** Empty for a question that was skipped, or answered with "Not sure". */
export function answerText(
  question: Question,
  values: QuoteAnswers,
  locale: string,
): string | undefined {
  if (!('options' in question)) return values.texts[question.id];
  const chosen = values.choices[question.id];
  return formatList(
    question.options.filter((_, index) => chosen?.includes(String(index))),
    locale,
  );
}

export function composeQuote(
  values: QuoteAnswers,
  catalogue: QuoteCatalogue,
  copy: QuotePage['form'],
  shared: FormsCopy,
  locale: string,
): Mail {
  const { services, questions } = buildScope(catalogue, values.services);
  const titles = services.map(({ title }) => title);
  const answers = questions.map(
    (question) => `- ${question.label} ${answerText(question, values, locale) || copy.notSure}`,
  );
  const block = (title: string, lines: string[]) =>
    lines.some(Boolean) ? ['', `${title}:`, ...lines] : [];

  return {
    subject:
      titles.length > NAMED_IN_SUBJECT
        ? fill(copy.mail.subjectForMany, { count: titles.length })
        : fill(copy.mail.subject, { services: formatList(titles, locale) }),
    body: [
      ...senderLines(values, shared),
      ...findMeasures(catalogue.measures, values.measures).map((each) => measureLine(each, shared)),
      ...block(
        copy.steps.services.title,
        titles.map((title) => `- ${title}`),
      ),
      ...block(copy.steps.scope.title, answers),
      ...block(copy.mail.notes, [values.notes]),
    ].join('\n'),
  };
}
