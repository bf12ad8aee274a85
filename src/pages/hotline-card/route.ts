import { getContent } from '~/content/content.server';
import { hotlineCard } from '~/content/hotline-card.server';

export async function loader(): Promise<Response> {
  const { site, pages } = await getContent();
  return new Response(hotlineCard(site, pages.emergency.keep.cardName), {
    headers: { 'Content-Type': 'text/vcard; charset=utf-8' },
  });
}
