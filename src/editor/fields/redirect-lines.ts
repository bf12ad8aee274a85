import { toFields } from '../values.ts';
import type { FieldBinding, FieldConfig } from './field-config.ts';

/** An address may hold a space, so the gap is the one before a slash or `https:`. */
const PAIR = /^(.+?)(?:\s*(?:→|->)\s*|:?\s+(?=\/|https?:))(.*)$/;

/** Each line's old and new address. Two columns of a spreadsheet will do. */
export const parseRedirectLines = (text: unknown): [from: string, to: string][] =>
  String(text ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => {
      const [, from = line, to = ''] = PAIR.exec(line) ?? [];
      return [from, to];
    });

/** The redirects as one text, so that many can be pasted at once. */
export const REDIRECT_LINES: FieldBinding<Partial<FieldConfig>> = {
  config: { widget: 'redirect-lines', i18n: 'duplicate' },
  toForm: (data) =>
    Object.entries(toFields(data))
      .map(([from, to]) => `${from} → ${String(to ?? '')}`)
      .join('\n'),
  toFile(form) {
    const pairs = parseRedirectLines(form);
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  },
  withExamples: (data) => data,
};
