import type { Input, InputFile } from '../input.ts';
import { decode } from './decode.ts';
import { createEmptyFile, type Parsed } from './source.ts';
import { parseYaml } from './yaml.ts';

export const MAX_BYTES = 1024 * 1024;

const TOO_LARGE =
  'The file is over 1 MB. Keep only text in it, and put pictures in the images folder.';

/** What makes a whole file untrustworthy, by a line that shows it. */
const DAMAGE: [RegExp, string][] = [
  [
    /[\ufffd\0]/,
    'The file is not saved as UTF-8, which garbles letters such as æ, ø and å. Choose "Save as" and the encoding UTF-8, then check the letters on this line.',
  ],
  [
    // å, ø, æ, é and the curly quotes, as Windows and a Mac misread them. Code may show them on purpose.
    /^[^`]*(Ã[\xa1-\xbf†˜…]|â€[™œ“”˜¦]|√[•∏¶]\p{L})/u,
    'Letters on this line are garbled, as when "å" becomes "Ã¥": the file was once opened in another encoding than UTF-8. Restore it, or type the letters again.',
  ],
  [
    /^(<{7}|>{7})( \S|$)/,
    'This is a merge conflict: two versions stand between <<<<<<< and >>>>>>>. Keep one, and delete the other and the three lines of marks.',
  ],
];

export function readFile(file: string, { size, read }: InputFile, parse = parseYaml): Parsed {
  if (size > MAX_BYTES) return createEmptyFile(file, TOO_LARGE);
  const text = decode(read());
  const lines = text.split('\n');
  for (const [pattern, message] of DAMAGE) {
    const line = lines.findIndex((each) => pattern.test(each)) + 1;
    if (line) return createEmptyFile(file, message, line);
  }
  return parse(file, text);
}

/** The data of a YAML file that stands beside the code, such as `defaults/en/ui`. */
export function readBuiltIn({ builtIn }: Input, name: string): unknown {
  const file = builtIn(`${name}.yaml`);
  return file && readFile(name, file).data;
}
