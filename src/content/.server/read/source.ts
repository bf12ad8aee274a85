import type { Root } from 'hast';
import { isMap, isNode, isScalar, isSeq, type Document } from 'yaml';
import * as z from 'zod';
import { slug } from '../../../schemas/content/fields.ts';
import { fieldName, type Fault, type Path } from '../check/faults.ts';

/** A YAML file as it was typed: every value is text, and none has been validated. */
export interface Source {
  file: string;
  data: unknown;
  lineOf: (path: Path) => number;
  /** What reads without a fault, though hardly as it was meant. */
  mistakes?: Fault[];
  /** Of a Markdown file, whose `data` is its front matter. */
  markdown?: { body: Root; anchors: string[] };
}

export function faultAt(source: Source, path: Path, message: string): Fault {
  return { file: source.file, line: source.lineOf(path), field: fieldName(path), message };
}

/** Where a field starts or, if it is absent, where the nearest one around it does. */
export function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.findLast(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    node = isSeq(node) ? node.get(step, true) : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

export function isRecord(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, step) => (isRecord(value) ? value[step] : undefined), data);
}

export function textAt(data: unknown, path: Path): string | undefined {
  const value = valueAt(data, path);
  return typeof value === 'string' ? value : undefined;
}

/** The ids in a list. With one unreadable they count as unknown, so that no reference is blamed. */
export function idsIn(data: unknown, path: Path): string[] | undefined {
  const entries = valueAt(data, path);
  if (!Array.isArray(entries)) return undefined;
  return z.array(slug).safeParse(entries.map((entry) => textAt(entry, ['id']))).data;
}

/** Every text in the data, with its path. */
export function textsIn(data: unknown, path: Path = []): [Path, string][] {
  if (typeof data === 'string') return [[path, data]];
  if (Array.isArray(data)) return data.flatMap((item, index) => textsIn(item, [...path, index]));
  if (!isRecord(data)) return [];
  return Object.entries(data).flatMap(([key, value]) => textsIn(value, [...path, key]));
}

/** A copy of the data with every text changed. */
export function mapTexts(data: unknown, change: (text: string) => string | undefined): unknown {
  if (typeof data === 'string') return change(data);
  if (Array.isArray(data)) return data.map((item) => mapTexts(item, change));
  if (!isRecord(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, mapTexts(value, change)]),
  );
}
