import { get, type FieldError } from 'react-hook-form';

export const fieldId = (formId: string, name: string): string => `${formId}-${name}`;

export function getMessage(errors: object, name: string): string | undefined {
  const error: FieldError | undefined = get(errors, name);
  return error?.message ?? error?.root?.message;
}

/** Following an anchor would add a history entry, and leave the field's label under the bar. */
export function focusField(id: string): void {
  const field = document.getElementById(id);
  field?.scrollIntoView({ block: 'center' });
  field?.focus({ preventScroll: true });
}
