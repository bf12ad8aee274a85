import { filterBySeverity, formatPath, type Finding } from '../findings.ts';

export const compareByPlace = (a: Finding, b: Finding): number =>
  a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0);

export function formatSection(heading: string, findings: Finding[]): string {
  const items = findings.toSorted(compareByPlace).map(({ file, line, path, message }) => {
    const place = `${line ? `${file}:${line}` : file}  ${formatPath(path)}`.trimEnd();
    return `${place}\n  ${message}\n\n`;
  });
  return items.length > 0 ? `${heading}\n\n${items.join('')}` : '';
}

export const formatWarnings = (findings: Finding[]): string =>
  formatSection('Warnings, which stop nothing:', filterBySeverity(findings, 'warning'));

/** What a build prints without stopping. */
export const formatBuildWarnings = (findings: Finding[]): string =>
  formatWarnings(findings) +
  formatSection('Warnings, which the launch check refuses:', filterBySeverity(findings, 'blocker'));
