import { getContent } from '~/content/.server/content';
import { hotlineCard } from '~/content/.server/views/hotline-card';

export async function loader(): Promise<Response> {
  const { site, pages } = await getContent();
  return new Response(hotlineCard(site, pages.emergency.keep.cardName), {
    headers: { 'Content-Type': 'text/vcard; charset=utf-8' },
  });
}
