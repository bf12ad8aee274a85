import { getContent } from '~/content/.server/content';
import { searchEntries } from '~/content/.server/views/search-entries';
import type { SearchData } from '~/schemas/content/search';

export async function loader(): Promise<Response> {
  const content = await getContent();
  return Response.json({
    copy: content.search,
    entries: searchEntries(content),
  } satisfies SearchData);
}
