import { getContent } from '~/content/content.server';

export async function loader(): Promise<Response> {
  return Response.json((await getContent()).consent.dialog);
}
