import { getContent } from '~/content/.server/content';

export async function loader(): Promise<Response> {
  return Response.json((await getContent()).consent.dialog);
}
