import type { ReactNode } from 'react';
import type { Question } from '~/schemas/content/catalogue';
import type { QuotePage } from '~/schemas/content/pages/quote';
import type { QuoteAnswers } from '~/schemas/forms/quote';
import { Caution } from '../fields/caution';
import { Choices } from '../fields/choices';
import { LineField, TextField } from '../fields/fields';
import type { MailFormState } from '../mail-form/use-mail-form';

const NOT_SURE = 'unsure';

interface Props {
  form: MailFormState<QuoteAnswers>;
  questions: Question[];
  labels: QuotePage['form'];
}

export function ScopeStep({ form, questions, labels }: Props): ReactNode {
  function answerTo(question: Question): ReactNode {
    const { id, label, hint } = question;
    if (!('options' in question)) {
      const field = {
        of: form,
        name: `texts.${id}` as const,
        label,
        hint,
        placeholder: labels.notSure,
      };
      // A number takes the full keyboard: a numeric one has no "ca." and no range.
      if (question.type === 'number') return <LineField key={id} {...field} />;
      return <TextField key={id} {...field} rows={2} />;
    }

    // An option is stored by its index, which is the same in every language.
    const options = question.options
      .map((option, index) => ({
        value: String(index),
        label: option,
        isExclusive: option === labels.none,
      }))
      .filter((option) => option.label !== labels.notSure);
    return (
      <Choices
        key={id}
        of={form}
        name={`choices.${id}`}
        legend={label}
        hint={hint}
        type={question.type === 'choice' ? 'radio' : 'checkbox'}
        options={[...options, { value: NOT_SURE, label: labels.notSure, isExclusive: true }]}
      />
    );
  }

  return (
    <>
      <Caution>{labels.secrets}</Caution>
      {questions.map(answerTo)}
      <TextField of={form} name="notes" label={labels.notes} need="optional" rows={3} />
    </>
  );
}
