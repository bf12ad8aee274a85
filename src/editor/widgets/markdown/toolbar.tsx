import { getHotkeyHandler } from '@mantine/hooks';
import type { KeyboardEvent } from 'react';
import { Icon } from '../icon.tsx';
import { insertTable, toggleCode, toggleInline, toggleLines } from './edits.ts';
import type { Edit, TextState } from './edits.ts';

export interface Command {
  label: string;
  icon: string;
  /** Pressed with Ctrl, or with Cmd on a Mac. */
  keys?: string;
  createEdit: (state: TextState) => Edit | Promise<Edit | undefined>;
}

const markLines = (mark: string) => (state: TextState) => toggleLines(state, mark);
const markWords = (mark: string) => (state: TextState) => toggleInline(state, mark);

export const FORMATTING: Command[] = [
  { label: 'Heading', icon: 'h-2', keys: 'Alt+2', createEdit: markLines('## ') },
  { label: 'Subheading', icon: 'h-3', keys: 'Alt+3', createEdit: markLines('### ') },
  { label: 'Bold', icon: 'bold', keys: 'B', createEdit: markWords('**') },
  { label: 'Italic', icon: 'italic', keys: 'I', createEdit: markWords('*') },
  { label: 'Bulleted list', icon: 'list', keys: 'Shift+8', createEdit: markLines('- ') },
  { label: 'Numbered list', icon: 'list-numbers', keys: 'Shift+7', createEdit: markLines('1. ') },
  { label: 'Quote', icon: 'blockquote', keys: 'Shift+9', createEdit: markLines('> ') },
  { label: 'Code', icon: 'code', keys: 'E', createEdit: toggleCode },
  { label: 'Table', icon: 'table', createEdit: insertTable },
];

interface Props {
  commands: Command[];
  run: (command: Command) => void;
}

export function runShortcut(event: KeyboardEvent<HTMLElement>, { commands, run }: Props): void {
  // Windows reports AltGr as Ctrl+Alt, and on a Danish keyboard AltGr+2 is @.
  if (event.ctrlKey && event.altKey && /^\D$/.test(event.key)) return;
  for (const command of commands) {
    const keys = `mod+${command.keys?.replace(/\d/, 'Digit$&')}`;
    // With Shift, a digit's key gives another sign in each language.
    const options = { preventDefault: true, usePhysicalKeys: keys.includes('Digit') };
    if (command.keys) getHotkeyHandler([[keys, () => run(command), options]])(event);
  }
}

/** The toolbar is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

export function Toolbar({ commands, run }: Props) {
  const modifier = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';
  return (
    <div role="toolbar" aria-label="Formatting" onKeyDown={moveFocus}>
      {commands.map((command, index) => (
        <button
          key={command.label}
          type="button"
          tabIndex={index === 0 ? undefined : -1}
          aria-label={command.label}
          title={command.label + (command.keys ? ` (${modifier}+${command.keys})` : '')}
          onClick={() => run(command)}
        >
          <Icon name={command.icon} />
        </button>
      ))}
    </div>
  );
}
