import '@mantine/core/styles/Input.layer.css';
import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import IconChevronDown from '@tabler/icons-react/icons/IconChevronDown';
import type { ComponentProps, ReactNode } from 'react';
import type { Path } from 'react-hook-form';
import type { Answers } from '~/schemas/forms/stored';
import type { AnswersState } from './answers/use-answers';
import { fieldId, messageOf } from './field-state';
import classes from './fields.module.css';
import { useMailFormContext } from './form-context';

interface FieldProps<Typed extends Answers> {
  /** The form, whose schema then checks `name`. */
  of?: AnswersState<Typed>;
  name: NoInfer<Path<Typed>>;
  label: string;
  hint?: string;
  need?: 'required' | 'optional';
}

function useField<Typed extends Answers>({ name, label, hint, need }: FieldProps<Typed>) {
  const { id, register, errors, copy } = useMailFormContext();
  return {
    // Uncontrolled, or React would wipe what a password manager has put there.
    ...register(name),
    id: fieldId(id, name),
    'data-form': id,
    autoComplete: 'off',
    label: (
      <>
        <span>{label}</span>
        {need === 'optional' && <span className={classes.optional}>{` ${copy.optional}`}</span>}
      </>
    ),
    description: hint,
    error: messageOf(errors, name),
    required: need === 'required',
    withAsterisk: false,
    classNames: {
      label: classes.label,
      description: classes.hint,
      input: classes.input,
      error: classes.error,
    },
  };
}

type LineProps = Pick<
  ComponentProps<'input'>,
  'type' | 'autoComplete' | 'inputMode' | 'autoCapitalize' | 'spellCheck' | 'placeholder'
>;

export function LineField<Typed extends Answers = Answers>({
  of,
  name,
  label,
  hint,
  need,
  ...rest
}: FieldProps<Typed> & LineProps): ReactNode {
  return <TextInput {...useField<Typed>({ of, name, label, hint, need })} {...rest} />;
}

export function TextField<Typed extends Answers = Answers>({
  rows,
  placeholder,
  ...field
}: FieldProps<Typed> & { rows: number; placeholder?: string }): ReactNode {
  const input = useField<Typed>(field);
  return <Textarea {...input} rows={rows} placeholder={placeholder} resize="vertical" />;
}

/** Shows the first option in place of an answer that it does not offer, and leaves that stored. */
export function SelectField<Typed extends Answers = Answers>({
  options,
  ...field
}: FieldProps<Typed> & { options: { value: string; label: string }[] }): ReactNode {
  const { answers, change } = useMailFormContext();
  const chosen = options.find(({ value }) => value === answers[field.name]) ?? options[0];
  return (
    <NativeSelect
      {...useField<Typed>(field)}
      ref={null}
      onBlur={undefined}
      value={chosen?.value}
      onChange={({ target }) => change(field.name, target.value)}
      data={options}
      rightSection={<IconChevronDown size={18} color="var(--text)" aria-hidden />}
      rightSectionWidth={44}
    />
  );
}

/** Two fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}
