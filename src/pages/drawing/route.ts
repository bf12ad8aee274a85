import { getContent } from '~/content/.server/content';
import { fill } from '~/i18n/fill';
import { buildPalette } from '~/theme/palette';
import type { Route } from './+types/route';

const DRAWINGS = import.meta.glob<string>('./*.svg', { query: '?raw', import: 'default' });

/** One of the site's own drawings, in the company's colours. */
export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  const svg = await DRAWINGS[`./${/\w+\.svg/.exec(new URL(request.url).pathname)}`]?.();
  if (!svg) throw new Error(`There is no drawing at ${request.url}`);
  const { base } = buildPalette((await getContent()).site);
  return new Response(fill(svg, base), {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
}
