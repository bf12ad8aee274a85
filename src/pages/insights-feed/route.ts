import { getContent } from '~/content/.server/content';
import { buildAtomFeed } from '~/content/.server/views/feed';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  return new Response(buildAtomFeed(await getContent(request)), {
    headers: { 'Content-Type': 'application/xml; charset=utf-8' },
  });
}
