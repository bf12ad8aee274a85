import { defineProblem } from '../findings.ts';
import { forEachText } from './rule.ts';

// Near misses such as {{brand}} and { brand }. The resolver already reports an unknown {name}.
const NEAR_PLACEHOLDER = /\{\{[^{}]+\}\}|\{(?!\w+\})[ \d_]*\p{L}[\p{L}\d _.-]*\}/u;

const nearPlaceholder = defineProblem<{ typed: string }>(
  'near-placeholder',
  ({ typed }) =>
    `Unknown placeholder ${typed}, which shows as it stands. Write one such as {year} or {brand}, or remove the braces.`,
);

export const nearPlaceholders = forEachText('blocker', ({ text }) => {
  const [typed] = NEAR_PLACEHOLDER.exec(text) ?? [];
  return typed ? nearPlaceholder({ typed }) : undefined;
});
