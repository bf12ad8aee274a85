import { getContent } from '~/content/.server/content';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs): Promise<Response> {
  return Response.json((await getContent(request)).consent.dialog);
}
