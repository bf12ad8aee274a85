import { useRef } from 'react';
import { openMenu } from './details';

const TYPE_AHEAD_RESET_MS = 1000;

function findByPrefix(
  typed: string,
  links: HTMLElement[],
  current: number,
): HTMLElement | undefined {
  // One letter, however often it is pressed, steps through the links that start with it.
  const stepping = new Set(typed).size === 1;
  const prefix = stepping ? typed.charAt(0) : typed;
  const start = Math.max(0, stepping ? current + 1 : current);
  return [...links.slice(start), ...links.slice(0, start)].find((link) =>
    link.textContent.trim().toLowerCase().startsWith(prefix),
  );
}

/** The arrow keys, Home, End and type-ahead, among the links of a dropdown. */
export function useLinkKeys(): (event: KeyboardEvent, menu: HTMLDetailsElement) => void {
  const typing = useRef({ text: '', at: 0 });

  function typeAhead(key: string): string {
    const at = Date.now();
    const earlier = at - typing.current.at < TYPE_AHEAD_RESET_MS ? typing.current.text : '';
    typing.current = { text: (earlier + key.toLowerCase()).trimStart(), at };
    return typing.current.text;
  }

  return (event, menu) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const focused = document.activeElement;
    // A menu that the pointer opened takes the keys too, unless another control has them.
    const hasKeys =
      menu.contains(focused) || (menu.open && !focused?.matches('input, textarea, select'));
    if (!hasKeys || ctrlKey || metaKey || altKey) return;
    if (!menu.open && key !== 'ArrowDown') return;
    openMenu(menu);

    const links = [...menu.querySelectorAll('a')];
    const current = links.findIndex((link) => link === focused);
    const byKey: Record<string, HTMLElement | undefined> = {
      ArrowDown: links[(current + 1) % links.length],
      ArrowUp: links.at(Math.max(current, 0) - 1),
      Home: links[0],
      End: links.at(-1),
    };
    const typed = key.length === 1 ? typeAhead(key) : '';
    const target = typed ? findByPrefix(typed, links, current) : byKey[key];
    if (!target) return;
    event.preventDefault();
    target.focus();
  };
}
