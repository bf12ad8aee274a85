import { get, type FieldError, type FieldErrors } from 'react-hook-form';

export const fieldId = (formId: string, name: string): string => `${formId}-${name}`;

export function messageOf(errors: FieldErrors, name: string): string | undefined {
  const error: FieldError | undefined = get(errors, name);
  return error?.message ?? error?.root?.message;
}
