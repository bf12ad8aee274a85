/**
 * Removes the soft hyphens that editors put in long words, for text that leaves the page, such as a
 * mail or a title.
 */
export const withoutSoftHyphens = (text: string): string => text.replaceAll('\u00ad', '');
