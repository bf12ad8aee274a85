import { getContent } from '~/content/.server/content';
import { searchEntries } from '~/content/.server/views/search-entries';
import type { SearchData } from '~/schemas/content/search';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  const content = await getContent(request);
  return Response.json({
    copy: content.search,
    entries: searchEntries(content),
  } satisfies SearchData);
}
