import type * as z from 'zod';
import type { Language } from '../../i18n/languages.ts';
import { findingIn, type Finding, type Problem } from '../findings.ts';
import type { Input } from '../input.ts';
import type { EntryType } from '../kinds/entry-types.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Path } from '../values.ts';

/** A file as it was typed: every value is text, and none has been validated. */
export interface ParsedFile {
  file: string;
  data: unknown;
  /** Where a field starts or, if it is absent, where the nearest one around it does. */
  getLine: (path: Path) => number;
  /** Where the text of a field with several lines starts. */
  getTextLine: (path: Path) => number;
  findings: Finding[];
}

export interface SourceFile extends ParsedFile {
  type: EntryType;
  /** Within its language's folder, with the extension only for Markdown: `ui`, `pages/trust.md`. */
  name: string;
  /** The last part of the name, without the extension. */
  id: string;
  /** The code of its language. site.yaml has none. */
  code?: string;
  schema: z.ZodType<object | undefined>;
  kind?: Kind;
  /** There is no such file, so the default words must do. */
  isAbsent?: boolean;
}

/** The content folder, with its files as one stage hands them to the next. */
export interface ContentFolder<File = SourceFile, Settings = File, Confirmed = File> {
  input: Input;
  languages: Language[];
  settings: Settings;
  confirmed: Confirmed;
  files: File[];
  /** About the folder itself. Each file has its own. */
  findings: Finding[];
}

/** A file with no data, for the reason given. */
export function createEmptyFile(file: string, problem?: Problem, line?: number): ParsedFile {
  const findings = problem ? [{ ...findingIn(file, problem), line }] : [];
  return { file, data: undefined, getLine: () => 1, getTextLine: () => 1, findings };
}
