import type { Path, PathInto } from './values.ts';

/**
 * - `error` stops the build.
 * - `blocker` is a warning in the build, and the launch check refuses it.
 * - `sample` is what remains of the sample, which only the launch check reports.
 * - `warning` stops nothing.
 */
export type Severity = 'error' | 'blocker' | 'sample' | 'warning';

/** What is wrong and how to fix it. A `Finding` adds the location and the severity. */
export interface Problem {
  /** Code tells problems apart by this and by `values`, and never by their messages. */
  code: string;
  values: Record<string, unknown>;
  /** For someone who edits files. */
  message: string;
  /** For someone who sees the editor's fields. */
  editorMessage: string;
}

export interface Finding extends Problem {
  severity: Severity;
  file: string;
  line?: number;
  path?: Path;
  /** The sample's sentence that needs confirming. Listing it in confirmed.yaml clears the finding. */
  promise?: string;
}

type Wording<Values> = string | ((values: Values) => string);

/** Returns a function from values to a problem. Without its own wording, the editor uses the files'. */
export function defineProblem<Values extends Record<string, unknown> = Record<string, never>>(
  code: string,
  forFiles: Wording<Values>,
  forEditor = forFiles,
) {
  return (...[given]: Values extends Record<string, never> ? [] : [Values]): Problem => {
    const values = (given ?? {}) as Values;
    const word = (wording: Wording<Values>): string =>
      typeof wording === 'string' ? wording : wording(values);
    return { code, values, message: word(forFiles), editorMessage: word(forEditor) };
  };
}

interface Located {
  file: string;
  getLine: (path: Path) => number;
}

/** A finding at a field, or at a known line within one. */
export function findingAt(
  { file, getLine }: Located,
  { path, line = getLine(path) }: { path: Path; line?: number },
  problem: Problem,
  severity: Severity = 'error',
): Finding {
  return { ...problem, severity, file, line, path };
}

/** As `findingAt`, for a path that is written out: the type checker holds it to the entry's schema. */
export const findingAtField = <Value>(
  entry: Located & { parsed?: Value },
  path: NoInfer<PathInto<Value>>,
  problem: Problem,
  severity?: Severity,
): Finding => findingAt(entry, { path: path as Path }, problem, severity);

/** A finding about a whole file. */
export function findingIn(file: string, problem: Problem, severity: Severity = 'error'): Finding {
  return { ...problem, severity, file };
}

export const filterBySeverity = (findings: Finding[], ...severities: Severity[]): Finding[] =>
  findings.filter(({ severity }) => severities.includes(severity));

export const hasError = (findings: Finding[]): boolean =>
  findings.some(({ severity }) => severity === 'error');

/** site.yaml is resolved once for each language, so its findings come several times. */
export const dedupeFindings = (findings: Finding[]): Finding[] => [
  ...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values(),
];

/** `['items', 0, 'title']` is `items[1].title`: editors count from one. */
export function formatPath(path: Path = []): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
}
