import type { ReactNode } from 'react';
import type { Question } from '~/schemas/content/catalogue';
import type { QuotePage } from '~/schemas/content/pages/quote';
import { Caution } from '../caution';
import { Choice, ChoiceGroup } from '../choices';
import { LineField, TextField } from '../fields';
import { useMailFormContext } from '../mail-form';

function Answer({ question, notSure }: { question: Question; notSure: string }): ReactNode {
  const { form } = useMailFormContext();
  const field = { name: `answers.${question.id}`, label: question.label, hint: question.hint };

  // A number takes the full keyboard: a numeric one has no "ca." and no range.
  if (question.type === 'number')
    return <LineField {...field} placeholder={notSure} autoComplete="off" />;
  if (!('options' in question)) return <TextField {...field} placeholder={notSure} rows={2} />;
  return (
    <ChoiceGroup legend={field.label} hint={field.hint}>
      {[...new Set([...question.options, notSure])].map((option) => (
        <Choice
          key={option}
          type={question.type === 'choice' ? 'radio' : 'checkbox'}
          label={option}
          value={option}
          {...form.register(field.name)}
        />
      ))}
    </ChoiceGroup>
  );
}

export function ScopeStep({
  questions,
  copy,
}: {
  questions: Question[];
  copy: QuotePage['form'];
}): ReactNode {
  return (
    <>
      <Caution>{copy.secrets}</Caution>
      {questions.map((question) => (
        <Answer key={question.id} question={question} notSure={copy.notSure} />
      ))}
      <TextField name="notes" label={copy.notes} need="optional" rows={3} />
    </>
  );
}
