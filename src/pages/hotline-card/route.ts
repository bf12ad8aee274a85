import { getContent } from '~/content/.server/content';
import { toAbsoluteUrl } from '~/content/.server/views/head';
import { buildHotlineCard } from '~/content/.server/views/hotline-card';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  const content = await getContent(request);
  const cardName = content.pages.emergency.keep?.cardName ?? content.site.brand;
  return new Response(
    buildHotlineCard(content.site, cardName, toAbsoluteUrl(content, '/emergency')),
    {
      headers: { 'Content-Type': 'text/vcard; charset=utf-8' },
    },
  );
}
