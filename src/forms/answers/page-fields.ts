export type PageField = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** A form's fields as they stand in the page, which the browser and extensions change unannounced. */
export const fieldsOf = (formId: string): PageField[] =>
  typeof document === 'undefined'
    ? []
    : [...document.querySelectorAll<PageField>(`[data-form="${formId}"]`)];

export const isChoice = ({ type }: PageField): boolean => type === 'checkbox' || type === 'radio';

/** How the document was loaded. */
export function loadType(): NavigationTimingType {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type ?? 'navigate';
}

function isFilled(field: PageField): boolean {
  if (field instanceof HTMLSelectElement) return field.selectedIndex > 0;
  return isChoice(field) ? field.matches(':checked') : field.value !== '';
}

/** After a reload or Back, a browser refills each field that does not say `autocomplete="off"`. */
const isRestored = (field: PageField): boolean =>
  loadType() !== 'navigate' &&
  field.getAttribute('autocomplete') !== 'off' &&
  !field.matches(':is(:focus, :user-valid, :user-invalid)');

/** Whether the visitor filled in this prerendered field before the scripts arrived. */
export const wasEntered = (field: PageField): boolean => isFilled(field) && !isRestored(field);
