import type { ReactNode } from 'react';
import { useLocation, useRouteLoaderData } from 'react-router';
import type { Head } from '~/content/.server/views/head';
import { leaveDialog } from '~/router/open-dialog';
import { localise, withoutBase } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';

/** A plain link to this page in each other language, or to that one's front page if it lacks it. */
export function LanguageLinks({ className }: { className?: string }): ReactNode {
  const { language, otherLanguages } = useShell();
  const versions = useRouteLoaderData<Head | null>('page')?.versions;
  const path = withoutBase(useLocation().pathname.replace(/\/$/, ''), language.base);

  return otherLanguages.map(({ code, locale, base, name }) => {
    const hasPage = versions?.some((version) => version.code === code);
    return (
      <a
        key={code}
        href={localise(hasPage ? path : '/', base)}
        lang={locale}
        hrefLang={code}
        translate="no"
        className={className}
        onClick={leaveDialog}
        // `ScrollPositionScript` adds the query and the anchor, also before hydration.
        data-translation={hasPage || undefined}
        suppressHydrationWarning
      >
        {name}
      </a>
    );
  });
}
