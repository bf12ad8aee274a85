import type { YAMLError } from 'yaml';
import type { LineError } from '../lines.ts';
import { CURLY_QUOTES, startsCurly, explainWrongDash } from './typography.ts';

const FOLD_IT = 'write >- in its place and the text, indented, on the next line.';
export const QUOTE_IT = `Put the whole text in quotes, or ${FOLD_IT}`;
export const COLON_IN_TEXT = `A colon in the text reads as a new field. ${QUOTE_IT}`;

export const BACKSLASH =
  "Between double quotes, a backslash changes the next letter. Use single quotes (') instead.";

const TABS = 'The line is indented with a tab. Use spaces, two for each level, in the whole file.';

export function explainBadStart(text: string): string {
  return `Text cannot start with ${text.charAt(0)} as it stands. ${QUOTE_IT}`;
}

function explainKnownCause({ code }: YAMLError, line: string): string | undefined {
  const value = line.replace(/^\s*(- +)*(\w+:( +|$))?/, '').replace(/^\{\w+\}/, 'placeholder');
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return TABS;
  if (line.startsWith('```')) return 'Remove the lines of ``` that came with the pasted text.';
  if (code === 'MULTIPLE_DOCS') return 'A line of --- starts a second document. Remove it.';
  if (code === 'BAD_DQ_ESCAPE') return BACKSLASH;
  if (/^\s*(- +)?\w+:[^\s/]/.test(line)) return 'Put a space after the colon.';
  if (/^\s*-[^\s-]/.test(line)) return 'Start each entry of a list with a hyphen and a space.';
  if (explainWrongDash(line)) return explainWrongDash(line);
  if (startsCurly(value)) return CURLY_QUOTES;
  if (/^(['"]).*\1./.test(value))
    return `A quotation mark ends the text too early. Instead, ${FOLD_IT}`;
  if (/^([*&!@`%,{]|[-?] |[>|][-+]?\s*[^\s+-]|\[.*\].)/.test(value)) return explainBadStart(value);
  if (/^[^'"].*:( |$)/.test(value)) return COLON_IN_TEXT;
  return undefined;
}

function explainUnknownCause({ code, message }: YAMLError): string {
  if (code === 'BLOCK_AS_IMPLICIT_KEY') {
    return `Either the next line is indented too far, or this text runs on to a line with a colon in it. For a text, ${FOLD_IT}`;
  }
  return `This line is not valid YAML (${message}). Check that it is indented like its neighbours, and that its field name ends in a colon and a space.`;
}

/** The parser's errors in an editor's words, without those that only follow from an earlier one. */
export function explainSyntax(
  errors: YAMLError[],
  text: string,
  lineAt: (offset: number) => number,
): LineError[] {
  const lines = text.split('\n');
  // The parser notices an unclosed quote only where it gives up, which can be far below.
  const unclosed = lines.findIndex((line) => /^\s*(- |\w+: )+('[^']*|"[^"]*)$/.test(line));
  if (unclosed >= 0 && errors.some(({ message }) => message.includes('closing'))) {
    return [
      { line: unclosed + 1, message: 'This quotation mark is never closed. Add the other one.' },
    ];
  }

  const messages = new Map<number, string>();
  for (const error of errors) {
    const line = lineAt(error.pos[0]);
    const cause = explainKnownCause(error, lines[line - 1] ?? '');
    if (messages.size === 0) messages.set(line, cause ?? explainUnknownCause(error));
    else if (cause && !messages.has(line)) messages.set(line, cause);
    if (cause === TABS || !cause) break;
  }
  return [...messages].map(([line, message]) => ({ line, message }));
}
