import { use, useEffect, useState } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldValues,
  type Resolver,
  type UseFormReturn,
} from 'react-hook-form';
import { FormMemory } from './memory';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const textFieldsOf = (formId: string): TextField[] =>
  typeof document === 'undefined'
    ? []
    : [
        ...document.querySelectorAll<TextField>(
          `#${formId} :is(input, textarea):not([type=checkbox], [type=radio])`,
        ),
      ];

/** A form that loses nothing: not what was typed before scripts arrived, nor on leaving the page. */
export function useRememberedForm<Values extends FieldValues>(
  id: string,
  resolver: Resolver<FieldValues, unknown, Values>,
): UseFormReturn<FieldValues, unknown, Values> {
  const memory = use(FormMemory);
  // Without defaults, React Hook Form takes each value from the field as it stands in the page.
  const defaultValues = memory.get(id) as DefaultValues<FieldValues> | undefined;
  const form = useForm({ resolver, defaultValues, shouldFocusError: false });
  const { getValues, setValue } = form;

  // When a translated page fails to hydrate, React replaces its fields with empty ones.
  const [prerendered] = useState(() => textFieldsOf(id));
  useEffect(() => {
    for (const { name, value, isConnected } of prerendered) {
      if (value && !isConnected) setValue(name, value);
    }
  }, [prerendered, setValue]);

  useEffect(() => () => void memory.set(id, getValues()), [memory, id, getValues]);
  return form;
}
