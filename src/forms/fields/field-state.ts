import { get, type FieldError } from 'react-hook-form';

export const fieldId = (formId: string, name: string): string => `${formId}-${name}`;

export function getErrorMessage(errors: object, name: string): string | undefined {
  const error: FieldError | undefined = get(errors, name);
  return error?.message ?? error?.root?.message;
}

/**
 * Focuses a field by script, since an anchor would add a history entry and hide the label under the
 * navigation bar.
 */
export function focusField(id: string): void {
  const field = document.getElementById(id);
  field?.scrollIntoView({ block: 'center' });
  field?.focus({ preventScroll: true });
}
