import { filterBySeverity, type Finding } from '../findings.ts';
import { formatSection } from './format.ts';
import { PlainError } from './plain-error.ts';
import { formatToDoList } from './to-do-list.ts';

export class ContentError extends PlainError {
  /** The errors alone. */
  readonly findings: Finding[];

  constructor(findings: Finding[]) {
    const errors = filterBySeverity(findings, 'error');
    const count = errors.length === 1 ? '1 fault' : `${errors.length} faults`;
    const toDo = errors.some(({ code }) => code === 'not-ready')
      ? formatToDoList(filterBySeverity(findings, 'blocker', 'sample'))
      : '';
    super(formatSection(`The content has ${count}.`, errors) + toDo);
    this.findings = errors;
  }
}
