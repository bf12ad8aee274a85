export type Path = readonly PropertyKey[];

export interface Fault {
  file: string;
  line?: number;
  field?: string;
  /** What is wrong, and what to do about it. */
  message: string;
}

/** `['items', 0, 'title']` is `items[1].title`: editors count from one. */
export function fieldName(path: Path): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
}

/**
 * The causes, and each other fault once. A value that YAML has misread fails its schema too, and
 * every language finds the faults of site.yaml.
 */
export function withoutEchoes(causes: Fault[], faults: Fault[]): Fault[] {
  const others = faults.filter(
    ({ file, field }) =>
      !causes.some((cause) => field !== undefined && cause.file === file && cause.field === field),
  );
  return [...causes, ...new Map(others.map((fault) => [JSON.stringify(fault), fault])).values()];
}

export function formatFaults(faults: Fault[]): string {
  return faults
    .toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0))
    .map(({ file, line, field, message }) => {
      const place = line ? `${file}:${line}` : file;
      return `${field ? `${place}  ${field}` : place}\n  ${message}`;
    })
    .join('\n\n');
}

export class ContentError extends Error {
  declare readonly faults: Fault[];

  constructor(faults: Fault[]) {
    const count = faults.length === 1 ? '1 fault' : `${faults.length} faults`;
    super(`The content has ${count}.\n\n${formatFaults(faults)}\n`);
    // Tools print an error's stack and visible properties, which would bury the message.
    Object.defineProperty(this, 'faults', { value: faults });
    this.stack = this.message;
  }
}
