import { createCache } from '../cache.ts';
import type { Problem } from '../findings.ts';
import type { Input, InputFile } from '../input.ts';
import { decode } from './decode.ts';
import { fileTooLarge, garbledLetters, mergeConflict, notUtf8 } from './problems.ts';
import { createEmptyFile, type ParsedFile } from './source.ts';
import { parseYaml } from './yaml.ts';

export const MAX_BYTES = 1024 * 1024;

/** Signs of a corrupt file. One matching line rejects the whole file. */
const DAMAGE: [RegExp, Problem][] = [
  [/[\ufffd\0]/, notUtf8()],
  // å, ø, æ, é and the curly quotes, as Windows and a Mac misread them. Code may show them on purpose.
  [/^[^`]*(Ã[\xa1-\xbf†˜…]|â€[™œ“”˜¦]|√[•∏¶]\p{L})/u, garbledLetters()],
  [/^(<{7}|>{7})( \S|$)/, mergeConflict()],
];

function decodeAndParse(
  file: string,
  { size, read }: InputFile,
  parse: typeof parseYaml,
): ParsedFile {
  if (size > MAX_BYTES) return createEmptyFile(file, fileTooLarge());
  const text = decode(read());
  const lines = text.split('\n');
  for (const [pattern, problem] of DAMAGE) {
    const line = lines.findIndex((each) => pattern.test(each)) + 1;
    if (line) return createEmptyFile(file, problem, line);
  }
  return parse(file, text);
}

const cached = createCache<ParsedFile>();

export const readFile = (file: string, input: InputFile, parse = parseYaml): ParsedFile =>
  cached(input, file, () => decodeAndParse(file, input, parse));

/** Parses a YAML file that ships in src/content, such as `defaults/en/ui`. */
export function readBuiltIn({ builtIn }: Input, name: string): unknown {
  const file = builtIn(`${name}.yaml`);
  return file && readFile(name, file).data;
}
