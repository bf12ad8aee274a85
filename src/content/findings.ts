import type { Path } from './values.ts';

/**
 * - `error` stops the build.
 * - `blocker` is a warning in the build, and the launch check refuses it.
 * - `sample` is what remains of the sample, which only the launch check reports.
 * - `warning` stops nothing.
 */
export type Severity = 'error' | 'blocker' | 'sample' | 'warning';

export interface Finding {
  severity: Severity;
  file: string;
  line?: number;
  path?: Path;
  /** What is wrong, and what to do about it. */
  message: string;
  /** The message for several of them, to follow their number. */
  plural?: string;
  /** A sentence of the sample. The finding goes when confirmed.yaml lists it. */
  promise?: string;
  /** The title of a deleted service that the sentence names. */
  service?: string;
}

interface Located {
  file: string;
  getLine: (path: Path) => number;
}

/** A finding at a field, or at a known line within one. */
export function findingAt(
  { file, getLine }: Located,
  { path, line = getLine(path) }: { path: Path; line?: number },
  message: string,
  severity: Severity = 'error',
): Finding {
  return { severity, file, line, path, message };
}

/** A finding about a whole file. */
export function findingIn(file: string, message: string, severity: Severity = 'error'): Finding {
  return { severity, file, message };
}

export const filterBySeverity = (findings: Finding[], ...severities: Severity[]): Finding[] =>
  findings.filter(({ severity }) => severities.includes(severity));

export const hasError = (findings: Finding[]): boolean =>
  filterBySeverity(findings, 'error').length > 0;

/** Each language resolves site.yaml, and so finds its faults again. */
export const dedupeFindings = (findings: Finding[]): Finding[] => [
  ...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values(),
];

/** `['items', 0, 'title']` is `items[1].title`: editors count from one. */
export function fieldName(path: Path = []): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
}

export const byPlace = (a: Finding, b: Finding): number =>
  a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0);

function section(heading: string, findings: Finding[]): string {
  const items = findings.toSorted(byPlace).map(({ file, line, path, message }) => {
    const place = `${line ? `${file}:${line}` : file}  ${fieldName(path)}`.trimEnd();
    return `${place}\n  ${message}\n\n`;
  });
  return items.length > 0 ? `${heading}\n\n${items.join('')}` : '';
}

export const plainWarnings = (findings: Finding[]): string =>
  section('Warnings, which stop nothing:', filterBySeverity(findings, 'warning'));

export const buildWarnings = (findings: Finding[]): string =>
  plainWarnings(findings) +
  section('Warnings, which the launch check refuses:', filterBySeverity(findings, 'blocker'));

export class ContentError extends Error {
  declare readonly findings: Finding[];

  constructor(errors: Finding[]) {
    const count = errors.length === 1 ? '1 fault' : `${errors.length} faults`;
    super(section(`The content has ${count}.`, errors));
    // Tools print an error's stack and visible properties, which would bury the message.
    Object.defineProperty(this, 'findings', { value: errors });
    this.stack = this.message;
  }
}
