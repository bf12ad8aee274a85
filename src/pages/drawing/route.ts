import { getContent } from '~/content/.server/content';
import { fill } from '~/i18n/fill';
import type { Route } from './+types/route';

const DRAWINGS = import.meta.glob<string>('./*.svg', { query: '?raw', import: 'default' });

/** One of the site's own drawings, in the company's colours. */
export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  const svg = await DRAWINGS[`./${/\w+\.svg/.exec(new URL(request.url).pathname)}`]?.();
  if (!svg) throw new Error(`There is no drawing at ${request.url}`);
  const { colours } = (await getContent()).site;
  const shades = Object.entries(colours).map(([line, { night }]) => [line, night]);
  return new Response(fill(svg, Object.fromEntries(shades)), {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
}
