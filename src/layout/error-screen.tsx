import { useEffect, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Button, ButtonLink } from '~/components/button';
import { canGoBack } from '~/router/history';
import { LoadingBar } from '~/components/loading/loading-bar';
import { RetryButton } from '~/components/loading/retry-button';
import { useFailureCause } from '~/router/use-failure-cause';
import { useShell } from '~/router/shell-context';
import { HotlineStrip, useIsEmergency } from './hotline-strip';
import classes from './message-screen.module.css';
import { MessageScreen } from './message-screen';
import { focusPage } from './use-focus-on-navigation';

function Failure(): ReactNode {
  const { company, error, connection } = useShell();
  const navigate = useNavigate();
  const isEmergency = useIsEmergency(useLocation());
  const cause = useFailureCause();
  useEffect(() => {
    if (!cause) return;
    // After Back, the router has scrolled to where the missing page was left.
    window.scrollTo(0, 0);
    focusPage();
  }, [cause]);

  if (!cause) {
    return (
      <div className={classes.blank}>
        <LoadingBar />
        {isEmergency && <HotlineStrip />}
      </div>
    );
  }

  const isBug = cause === 'bug';
  const { title, description } = isBug ? error : { ...connection, description: connection.page };
  const offersBack = !isBug && canGoBack();
  return (
    <MessageScreen brand={company.brand} title={title} description={description} hotline>
      {!isBug && <RetryButton />}
      {offersBack ? (
        <Button variant="outline" onClick={() => void navigate(-1)}>
          {connection.back}
        </Button>
      ) : (
        <ButtonLink href="/" variant="outline">
          {error.home}
        </ButtonLink>
      )}
    </MessageScreen>
  );
}

/**
 * Shown in place of a page that failed to load or render. It is keyed by location, so that each
 * failure is diagnosed anew.
 */
export function ErrorScreen(): ReactNode {
  return <Failure key={useLocation().key} />;
}
