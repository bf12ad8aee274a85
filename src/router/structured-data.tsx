import type { ReactNode } from 'react';
import { useMatches } from 'react-router';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';

/** The JSON-LD that the page's loader returns as `structuredData`. */
export function StructuredData(): ReactNode {
  const page = useMatches().at(-1)?.loaderData as { structuredData?: object[] } | undefined;
  return page?.structuredData?.map((data) => {
    const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
    const __html = withoutSoftHyphens(json).replaceAll('<', '\\u003c');
    // Keyed by its JSON, so that a change remounts the script: Trusted Types refuses to edit one in
    // place.
    return <script key={json} type="application/ld+json" dangerouslySetInnerHTML={{ __html }} />;
  });
}
