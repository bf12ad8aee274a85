/** An editor marks where a compound may break. Outside the page, the mark is a stray character. */
export const withoutSoftHyphens = (text: string): string => text.replaceAll('\u00ad', '');
