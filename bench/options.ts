import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { getContent, getLoadedSite } from '../src/content/.server/content';

const part = z.enum(['lighthouse', 'interaction', 'scale', 'editor']);

const flags = z.object({
  only: z.array(part).default(part.options),
  page: z.array(z.string().startsWith('/')).optional(),
  beside: z
    .string()
    .refine((dir) => existsSync(`${dir}/index.html`), 'This folder holds no built site')
    .optional(),
  runs: z.coerce.number().int().min(1).default(3),
  port: z.coerce.number().int().min(0).max(65535).default(0),
});

export interface Options {
  parts: z.infer<typeof part>[];
  pages: string[];
  servicePage: string;
  /** Another build's folder, to compare with in place of the usual parts. */
  beside?: string;
  runs: number;
  port: number;
}

export async function readOptions(args: string[]): Promise<Options> {
  const { values } = parseArgs({
    args,
    options: {
      only: { type: 'string', multiple: true },
      page: { type: 'string', multiple: true },
      beside: { type: 'string' },
      runs: { type: 'string' },
      port: { type: 'string' },
    },
  });
  const { data, error } = flags.safeParse(values);
  if (error) throw new Error(z.prettifyError(error));

  const service = (await getContent()).pageList.find(({ module }) => module === 'service');
  if (!service) throw new Error('The benchmark needs a service with an ordinary page.');

  // A redirect from an id to its slug would be timed too.
  const { redirects } = await getLoadedSite();
  const toAddress = (path: string) => redirects.find(({ from }) => from === path)?.to ?? path;
  const servicePage = toAddress(service.path);
  const pages = (data.page ?? ['/', '/contact', '/emergency']).map(toAddress);
  const { only: parts, beside, runs, port } = data;
  return { parts, pages, servicePage, beside, runs, port };
}
