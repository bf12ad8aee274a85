import '@mantine/core/styles/Input.layer.css';
import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import IconChevronDown from '@tabler/icons-react/icons/IconChevronDown';
import type { ComponentProps, ReactNode } from 'react';
import { get, type Path } from 'react-hook-form';
import type { Answers } from '~/schemas/forms/stored';
import { useShell } from '~/router/shell-context';
import { Caution } from './caution';
import { Choices } from './choices';
import { fieldId, getErrorMessage } from './field-state';
import classes from './fields.module.css';
import { Printed } from '../draft/printed';
import type { MailFormState } from '../mail-form/use-mail-form';

interface FieldProps<Typed extends Answers> {
  /** The form's state. Its type restricts `name` to the form's fields. */
  of: MailFormState<Typed>;
  name: NoInfer<Path<Typed>>;
  label: string;
  hint?: string;
  need?: 'required' | 'optional';
}

function inputProps<Typed extends Answers>({ of, name, label, hint, need }: FieldProps<Typed>) {
  const { id, errors, labels } = of;
  return {
    name,
    id: fieldId(id, name),
    'data-form': id,
    autoComplete: 'off',
    label: (
      <>
        <span>{label}</span>
        {need === 'optional' && <span className={classes.optional}>{` ${labels.optional}`}</span>}
      </>
    ),
    description: hint,
    error: getErrorMessage(errors, name),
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

const textProps = <Typed extends Answers>(field: FieldProps<Typed>) => ({
  ...inputProps(field),
  // Uncontrolled, or React would wipe what a password manager has put there.
  ...field.of.register(field.name),
  inputContainer: (input: ReactNode) => (
    <Printed text={get(field.of.answers, field.name)}>{input}</Printed>
  ),
});

type LineProps = Pick<
  ComponentProps<'input'>,
  'type' | 'autoComplete' | 'inputMode' | 'autoCapitalize' | 'spellCheck' | 'placeholder'
>;

export function LineField<Typed extends Answers>({
  of,
  name,
  label,
  hint,
  need,
  ...rest
}: FieldProps<Typed> & LineProps): ReactNode {
  const input = textProps<Typed>({ of, name, label, hint, need });
  return <TextInput key={of.fieldKey} {...input} {...rest} />;
}

export function TextField<Typed extends Answers>({
  rows,
  placeholder,
  ...field
}: FieldProps<Typed> & { rows: number; placeholder?: string }): ReactNode {
  return (
    <Textarea
      key={field.of.fieldKey}
      {...textProps<Typed>(field)}
      rows={rows}
      placeholder={placeholder}
      resize="vertical"
    />
  );
}

/**
 * If the stored answer is not among the options, this shows the first option and leaves the stored
 * answer unchanged.
 */
export function SelectField<Typed extends Answers>({
  options,
  ...field
}: FieldProps<Typed> & { options: { value: string; label: string }[] }): ReactNode {
  const { answers, change } = field.of;
  const chosen = options.find(({ value }) => value === answers[field.name]) ?? options[0];
  return (
    <NativeSelect
      {...inputProps<Typed>(field)}
      value={chosen?.value}
      onChange={({ target }) => change(field.name, target.value)}
      data={options}
      rightSection={<IconChevronDown size={18} color="var(--text)" aria-hidden />}
      rightSectionWidth={44}
    />
  );
}

/**
 * The "Encrypt" checkbox. If the site loses its key, a ticked box stays, so that nothing is sent in
 * plain text unasked.
 */
export function EncryptField<Typed extends { encrypt: string[] }>({
  of: mail,
  advice = mail.labels.encryption.advice,
}: {
  of: MailFormState<Typed>;
  /** What to do when the message cannot be encrypted. */
  advice?: string;
}): ReactNode {
  const { keyHref } = useShell();
  const { isTicked, isAwaited, fault } = mail.encryption;
  const labels = mail.labels.encryption;
  const id = fieldId(mail.id, 'encrypt');
  if (!keyHref && !isTicked) return null;

  return (
    <div className={classes.encryption} data-needs-scripts data-screen-only>
      <Choices
        of={mail}
        name={'encrypt' as Path<Typed>}
        options={[{ id, value: 'yes', label: labels.label, hint: labels.hint }]}
        errorId={`${id}-state`}
      />
      <div id={`${id}-state`} aria-live="polite">
        {isAwaited && <p>{labels.working}</p>}
        {fault && <Caution>{`${labels[fault]} ${advice}`}</Caution>}
      </div>
    </div>
  );
}

/** Two fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}
