import type { ReactNode } from 'react';
import { Document } from '~/components/document';
import { KeyDetails } from '~/components/key-details';
import { getContent, requirePage } from '~/content/.server/content';
import { keyDetails } from '~/content/.server/views/key-details';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  return { ...requirePage(content, 'security'), publicKey: keyDetails(content) };
}

export default function Security({ loaderData }: Route.ComponentProps): ReactNode {
  const { sections, publicKey } = loaderData;
  // A policy starts by saying how to report.
  const extras = new Map([[sections[0]?.id ?? '', publicKey && <KeyDetails {...publicKey} />]]);
  return <Document page={loaderData} extras={extras} />;
}
