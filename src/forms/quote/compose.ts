import { fill } from '~/i18n/fill';
import type { Question } from '~/schemas/content/catalogue';
import type { FormLabels } from '~/schemas/content/forms';
import type { QuotePage } from '~/schemas/content/pages/quote';
import type { QuoteAnswers } from '~/schemas/forms/quote';
import { formatMeasure, findMeasures } from '../draft/compose-measures';
import { senderLines } from '../draft/compose-sender';
import type { Mail } from '../draft/links';
import { formatList, buildScope, type QuoteCatalogue } from './catalogue';

const NAMED_IN_SUBJECT = 3;

/** Empty for a question that was skipped, or answered with "Not sure". */
export function formatAnswer(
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
  labels: QuotePage['form'],
  sharedLabels: FormLabels,
  locale: string,
): Mail {
  const { services, questions } = buildScope(catalogue, values.services);
  const titles = services.map(({ title }) => title);
  const answers = questions.map(
    (question) => `- ${question.label} ${formatAnswer(question, values, locale) || labels.notSure}`,
  );
  const block = (title: string, lines: string[]) =>
    lines.some(Boolean) ? ['', `${title}:`, ...lines] : [];

  return {
    subject:
      titles.length > NAMED_IN_SUBJECT
        ? fill(labels.mail.subjectForMany, { count: titles.length })
        : fill(labels.mail.subject, { services: formatList(titles, locale) }),
    body: [
      ...senderLines(values, sharedLabels),
      ...findMeasures(catalogue.measures, values.measures).map((each) =>
        formatMeasure(each, sharedLabels),
      ),
      ...block(
        labels.steps.services.title,
        titles.map((title) => `- ${title}`),
      ),
      ...block(labels.steps.scope.title, answers),
      ...block(labels.mail.notes, [values.notes]),
    ].join('\n'),
  };
}
