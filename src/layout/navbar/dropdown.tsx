import { UnstyledButton } from '@mantine/core';
import { useClickOutside, useWindowEvent } from '@mantine/hooks';
import IconChevronDown from '@tabler/icons-react/icons/IconChevronDown';
import { useEffect, useId, useRef, type PointerEvent, type ReactNode } from 'react';
import { useHydrated } from '~/loading/use-hydrated';
import classes from './dropdown.module.css';
import { useLinkKeys } from './use-link-keys';

const HOVER_OPEN_MS = 100;
const POINTER_GRACE_MS = 300;

interface Props {
  label: string;
  opened: boolean;
  onOpen: () => void;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/** A disclosure, not a `menu`: what it holds are ordinary links. */
export function Dropdown({
  label,
  opened,
  onOpen,
  onClose,
  className,
  children,
}: Props): ReactNode {
  const panelId = useId();
  const hydrated = useHydrated();
  const root = useClickOutside<HTMLDivElement>(onClose);
  const button = useRef<HTMLButtonElement>(null);
  const hoverTimer = useRef<number>(undefined);
  const openedByHover = useRef(false);
  const moveFocus = useLinkKeys(opened, onOpen);

  useEffect(() => () => window.clearTimeout(hoverTimer.current), []);

  function close(): void {
    if (root.current?.contains(document.activeElement)) button.current?.focus();
    onClose();
  }

  function openByHover(): void {
    openedByHover.current = !opened;
    onOpen();
  }

  function hover(event: PointerEvent, action: () => void, delay: number): void {
    if (event.pointerType !== 'mouse') return;
    window.clearTimeout(hoverTimer.current);
    hoverTimer.current = window.setTimeout(action, delay);
  }

  function toggle(): void {
    window.clearTimeout(hoverTimer.current);
    // A click that follows the hover means "open" too.
    if (opened && !openedByHover.current) onClose();
    else onOpen();
    openedByHover.current = false;
  }

  useWindowEvent('keydown', (event) => {
    if (event.key === 'Escape' && opened) close();
    else if (root.current) moveFocus(event, root.current);
  });

  return (
    <div
      ref={root}
      className={hydrated ? undefined : classes.withoutScripts}
      onPointerEnter={(event) => hover(event, openByHover, HOVER_OPEN_MS)}
      onPointerLeave={(event) => hover(event, close, POINTER_GRACE_MS)}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) onClose();
      }}
    >
      <UnstyledButton
        ref={button}
        className={classes.button}
        aria-expanded={opened}
        aria-controls={panelId}
        onClick={toggle}
      >
        <span>{label}</span>
        <IconChevronDown size={16} aria-hidden />
      </UnstyledButton>
      <div id={panelId} className={`${classes.panel} ${className}`} hidden={hydrated && !opened}>
        {children}
      </div>
    </div>
  );
}
