import type { ReactNode } from 'react';

/** Renders `**bold**`, and reads nothing else as markup. */
export function BoldText({ text }: { text: string }): ReactNode {
  return text
    .split(/\*\*(.+?)\*\*/s)
    .map((part, index) => (index % 2 ? <strong key={index}>{part}</strong> : part));
}
