import { listStrings } from '../../content/values.ts';
import type { Conflict } from '../files/merge.ts';

const SHOWN = 300;
const CONTEXT = 40;

const toText = (value: unknown): string =>
  listStrings(value)
    .map(([, text]) => text)
    .join(', ');

/** Both values of a conflict. Long ones are shown from where they begin to differ. */
export function describeConflict({ path, mine, theirs }: Conflict): string {
  if (path.length === 0)
    return theirs === undefined
      ? 'Someone deleted this while you had it open. Save again to bring it back.'
      : 'Someone wrote in this language while you had it disabled, and saving again can remove that. To keep it, reload the page, restore your draft and enable the language.';
  const [myText, theirText] = [toText(mine), toText(theirs)];
  let same = 0;
  while (same < myText.length && myText[same] === theirText[same]) same++;
  const start = Math.max(myText.length, theirText.length) > SHOWN ? Math.max(0, same - CONTEXT) : 0;
  const quote = (text: string) =>
    `“${start ? '…' : ''}${text.slice(start, start + SHOWN)}${text.length > start + SHOWN ? '…' : ''}”`;
  return [
    `Someone ${theirText ? `saved ${quote(theirText)} here` : 'removed this'} while you had it open.`,
    myText ? `You have ${quote(myText)}.` : 'You have removed it.',
    'Save again to keep yours, or change it first.',
  ].join(' ');
}
