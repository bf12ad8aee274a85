import type { ReactNode } from 'react';
import { telHref } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';

/** An editor's text, in which the company's phone numbers are links. Not for use inside a link. */
export function RunningText({ children = '' }: { children?: string }): ReactNode {
  const numbers = useShell().phoneNumbers.map((number) => number.replace('+', '\\+'));
  const parts = children.split(new RegExp(`(${numbers.join('|')})`));
  if (parts.length === 1) return children;

  return parts.map((part, index) =>
    index % 2 ? (
      <a key={index} href={telHref(part)} translate="no">
        {part}
      </a>
    ) : (
      // In an element, since page translation replaces bare text nodes.
      <span key={index}>{part}</span>
    ),
  );
}
