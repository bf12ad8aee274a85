import type { ReactNode } from 'react';
import { LegalPage } from '~/components/legal-page';
import { KeyDetails } from '~/components/key-details';
import { getContent, requirePage } from '~/content/.server/content';
import { getKeyDetails } from '~/content/.server/views/key-details';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  return { ...requirePage(content, 'security'), publicKey: getKeyDetails(content) };
}

export default function Security({ loaderData }: Route.ComponentProps): ReactNode {
  const { sections, publicKey } = loaderData;
  // Show the key in the first section, which says how to report a vulnerability.
  const extras = new Map([[sections[0]?.id ?? '', publicKey && <KeyDetails {...publicKey} />]]);
  return <LegalPage page={loaderData} extras={extras} />;
}
