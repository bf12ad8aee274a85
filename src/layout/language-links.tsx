import type { ReactNode } from 'react';
import { useRouteLoaderData } from 'react-router';
import type { Head } from '~/content/.server/views/head';
import { leaveDialog } from '~/router/open-dialog';
import { useShell } from '~/router/shell-context';

/** A plain link to this page in each other language, or to that one's front page if it lacks it. */
export function LanguageLinks({ className }: { className?: string }): ReactNode {
  const { otherLanguages } = useShell();
  const versions = useRouteLoaderData<Head | null>('page')?.versions;

  return otherLanguages.map(({ code, locale, base, name }) => {
    const translation = versions?.find((version) => version.code === code);
    return (
      <a
        key={code}
        href={translation ? new URL(translation.url).pathname : base || '/'}
        lang={locale}
        hrefLang={code}
        translate="no"
        className={className}
        onClick={leaveDialog}
        // `ScrollPositionScript` adds the query and the anchor, also before hydration.
        data-translation={translation && true}
        suppressHydrationWarning
      >
        {name}
      </a>
    );
  });
}
