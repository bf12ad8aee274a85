import * as z from 'zod';
import type { References } from '../../../schemas/content/fields.ts';
import { DOWNLOAD_PATHS, FIXED_ANCHORS, PAGE_PATHS } from '../addresses.ts';
import { suggest } from './suggest.ts';

interface Targets {
  serviceIds: string[];
  /** The section ids of each document page, by its path. None are known of a broken file. */
  sections: Map<string, string[] | undefined>;
}

const OTHER_KINDS: Record<string, [RegExp, string]> = {
  'https:': [/^https:\/\/[^\s/@\\]+([/?#]\S*)?$/i, 'https://company.dk/page, without spaces'],
  'mailto:': [/^mailto:[^\s@?]+@[^\s@?]+(\?.*)?$/i, 'mailto:hello@company.dk'],
  'tel:': [/^tel: *\+?\d[\d -]*$/i, 'tel:+45 12 34 56 78'],
};

function externalFault(link: string): string | undefined {
  const kind = OTHER_KINDS[URL.parse(link)?.protocol ?? ''];
  if (!kind)
    return 'Start the link with https://, mailto:, tel: or, for a page of this site, with /';
  return kind[0].test(link) ? undefined : `Write the link like ${kind[1]}`;
}

function internalFault(link: string, { serviceIds, sections }: Targets): string | undefined {
  const [, path = '', query, anchor] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(link) ?? [];
  const paths = [
    ...Object.values(PAGE_PATHS),
    ...serviceIds.map((id) => `${PAGE_PATHS.services}/${id}`),
    ...DOWNLOAD_PATHS,
  ];
  if (!paths.includes(path)) {
    const otherwise = `Use /services/ and a service's id, or one of: ${Object.values(PAGE_PATHS).join(' ')}`;
    return `There is no page "${path}". ${suggest(path, paths, otherwise)}`;
  }

  const service = new URLSearchParams(query)
    .getAll('service')
    .find((id) => !serviceIds.includes(id));
  if (service !== undefined) return unknownService(service, serviceIds);

  if (!anchor || (sections.has(path) && !sections.get(path))) return undefined;
  const anchors = [
    ...FIXED_ANCHORS.filter((fixed) => fixed.startsWith(`${path}#`)).map((fixed) =>
      fixed.slice(path.length),
    ),
    ...((path === PAGE_PATHS.services ? serviceIds : sections.get(path)) ?? []).map(
      (id) => `#${id}`,
    ),
  ];
  if (anchors.includes(anchor)) return undefined;
  const otherwise = anchors.length > 0 ? `Use one of: ${anchors.join(' ')}` : 'Remove that part.';
  return `${path} has no "${anchor}". ${suggest(anchor, anchors, otherwise)}`;
}

export function unknownService(id: string, serviceIds: string[]): string {
  const advice = suggest(id, serviceIds, 'Write the name of a file in en/services, without .yaml.');
  return `There is no service "${id}". ${advice}`;
}

export function linkField(targets: Targets): References['link'] {
  return z
    .string()
    .trim()
    .superRefine((link, context) => {
      const fault = link.startsWith('/') ? internalFault(link, targets) : externalFault(link);
      if (fault) context.addIssue(fault);
    })
    .transform((link) => link.replaceAll(' ', /^tel:/i.test(link) ? '' : '%20'));
}
