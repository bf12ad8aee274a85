import { getContent } from '~/content/.server/content';
import { buildSearchData } from '~/content/.server/views/search-data';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  return Response.json(buildSearchData(await getContent(request)));
}
