import '@mantine/core/styles/Input.layer.css';
import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import IconChevronDown from '@tabler/icons-react/icons/IconChevronDown';
import type { ComponentProps, ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { fieldId, messageOf } from './field-state';
import classes from './fields.module.css';
import { useMailFormContext } from './mail-form';

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  need?: 'required' | 'optional';
}

/** Always through `register`: a `Controller` would wipe what was typed before scripts arrived. */
function useField({ name, label, hint, need }: FieldProps) {
  const { id, form, copy } = useMailFormContext();
  const { errors } = useFormState({ control: form.control, name });
  return {
    ...form.register(name),
    id: fieldId(id, name),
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

export function LineField({ name, label, hint, need, ...rest }: FieldProps & LineProps): ReactNode {
  return <TextInput {...useField({ name, label, hint, need })} {...rest} />;
}

export function TextField({
  rows,
  placeholder,
  ...field
}: FieldProps & { rows: number; placeholder?: string }): ReactNode {
  return <Textarea {...useField(field)} rows={rows} placeholder={placeholder} resize="vertical" />;
}

export function SelectField({
  options,
  ...field
}: FieldProps & { options: { value: string; label: string }[] }): ReactNode {
  const chevron = <IconChevronDown size={18} color="var(--text)" aria-hidden />;
  return (
    <NativeSelect
      {...useField(field)}
      data={options}
      rightSection={chevron}
      rightSectionWidth={44}
    />
  );
}

/** Two fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}
