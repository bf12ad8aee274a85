import { getContent } from '~/content/content.server';
import { searchEntries } from '~/content/search-entries.server';
import type { SearchData } from '~/schemas/content/search';

export async function loader(): Promise<Response> {
  const content = await getContent();
  return Response.json({
    copy: content.search,
    entries: searchEntries(content),
  } satisfies SearchData);
}
