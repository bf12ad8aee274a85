import { getContent } from '~/content/.server/content';
import { listInsights } from '~/content/.server/views/insights';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  return Response.json(listInsights(await getContent(request)));
}
