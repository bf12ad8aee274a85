import { useClickOutside, useDidUpdate, useWindowEvent } from '@mantine/hooks';
import IconChevronDown from '@tabler/icons-react/icons/IconChevronDown';
import { useRef, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { closeMenu, openMenu } from './details';
import classes from './dropdown.module.css';
import { POINTER_GRACE_MS, useHoverTimer } from './use-hover-timer';
import { useLinkKeys } from './use-link-keys';

const HOVER_OPEN_MS = 100;

interface Props {
  label: string;
  className?: string;
  children: ReactNode;
}

/** A disclosure, not a `menu`: it holds ordinary links. Scripts add hovering and the arrow keys. */
export function Dropdown({ label, className, children }: Props): ReactNode {
  const menu = useClickOutside<HTMLDetailsElement>(close);
  const hoverTimer = useHoverTimer(menu);
  const openedByHover = useRef(false);
  const moveFocus = useLinkKeys();

  function close(): void {
    openedByHover.current = false;
    closeMenu(menu.current);
  }

  function openByHover(): void {
    openedByHover.current = !menu.current?.open;
    openMenu(menu.current);
  }

  function onHover(event: PointerEvent, action: () => void, delay: number): void {
    if (event.pointerType === 'mouse') hoverTimer.start(action, delay);
  }

  function onSummaryClick(event: MouseEvent): void {
    hoverTimer.cancel();
    // Hovering has already opened the menu, so this click must not close it.
    if (openedByHover.current && menu.current?.open) event.preventDefault();
    openedByHover.current = false;
  }

  useDidUpdate(close, [useLocation().key]);
  useWindowEvent('keydown', (event) => {
    if (event.key === 'Escape') close();
    else if (menu.current) moveFocus(event, menu.current);
  });
  useWindowEvent('focusin', ({ target }) => {
    if (target instanceof Node && !menu.current?.contains(target)) close();
  });

  return (
    <details
      ref={menu}
      name="menu"
      onPointerEnter={(event) => onHover(event, openByHover, HOVER_OPEN_MS)}
      onPointerLeave={(event) => onHover(event, close, POINTER_GRACE_MS)}
      suppressHydrationWarning
    >
      <summary className={classes.summary} onClick={onSummaryClick}>
        <span>{label}</span>
        <IconChevronDown size={16} aria-hidden />
      </summary>
      <div className={`${classes.panel} ${className}`}>{children}</div>
    </details>
  );
}
