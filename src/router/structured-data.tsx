import type { ReactNode } from 'react';
import { useMatches } from 'react-router';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';

/** The JSON-LD that the page's loader returns as `structuredData`. */
export function StructuredData(): ReactNode {
  const page = useMatches().at(-1)?.loaderData as { structuredData?: object[] } | undefined;
  return page?.structuredData?.map((data) => {
    const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
    const __html = withoutSoftHyphens(json).replaceAll('<', '\\u003c');
    // By its text, since Trusted Types refuses a change to a script that is in the page.
    return <script key={json} type="application/ld+json" dangerouslySetInnerHTML={{ __html }} />;
  });
}
