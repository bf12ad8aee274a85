import type * as z from 'zod';
import type { Finding } from '../content/findings.ts';
import { parseFrontMatter } from '../content/load/front-matter.ts';
import { parseYaml } from '../content/load/yaml.ts';
import { childSchema, getMeta } from '../content/schema-tree.ts';
import { textAt } from '../content/values.ts';
import { documentAt, type Document } from './documents.ts';
import { getLabel } from './labels.ts';
import { withoutYaml } from './messages.ts';
import type { Files } from './site.ts';

/** A finding as the editor shows it. */
interface Note {
  /** "Red team (da) › Features › 2" */
  place: string;
  message: string;
  /** The editor's address for the entry. */
  href?: string;
  /** The field, as Sveltia names it. */
  field?: { locale: string; keyPath: string };
}

export function toNote(finding: Finding, documents: Document[], files: Files): Note {
  const { file, path = [], promise } = finding;
  const message = `${promise ? `“${promise}” ` : ''}${withoutYaml(finding.message)}`;
  const found = documentAt(documents, file);
  if (!found) return { place: file, message };

  const { document, code, slug } = found;
  const parse = document.kind?.format === 'markdown' ? parseFrontMatter : parseYaml;
  const title = slug && (textAt(parse('', files[file] ?? '').data, ['title']) ?? slug);
  const labels = path.map((step, index) => {
    if (typeof step === 'number') return step + 1;
    const steps = path.slice(0, index + 1);
    const schema = steps.reduce<z.core.$ZodType | undefined>(childSchema, document.schema);
    const parent = steps.slice(0, -1).findLast((each) => typeof each === 'string');
    return getLabel(
      String(step),
      schema && getMeta(schema),
      parent ?? document.name.replace('pages-', ''),
    );
  });
  const entry = `${title ?? document.label}${code ? ` (${code})` : ''}`;
  return {
    place: [entry, ...labels].join(' › '),
    message,
    href: `#/collections/${document.collection}/entries/${slug ?? document.name}`,
    field: {
      locale: code ?? '_default',
      keyPath: [...(document.isList ? ['items'] : []), ...path].join('.'),
    },
  };
}
