import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { QUOTE_STEPS, type QuoteStep } from '~/schemas/forms/quote';

interface Steps {
  step: QuoteStep;
  goTo: (step: QuoteStep) => void;
  /** False on a history entry that the form itself has made. */
  arrivedByLink: boolean;
}

/** The step stands in the history entry, so that the browser's Back goes back a step. */
export function useStep(isComplete: (step: QuoteStep) => boolean): Steps {
  const location = useLocation();
  const navigate = useNavigate();
  const wanted: unknown = location.state?.step;

  // Forward, or a reload, can ask for a step beyond one that is not complete.
  const reachable = (byDefault: QuoteStep): QuoteStep =>
    QUOTE_STEPS.find((step) => step === (wanted ?? byDefault) || !isComplete(step)) ?? 'check';

  // Settled once for each entry, or completing a step would leave it in mid-word.
  const [settled, setSettled] = useState(() => ({ location, step: reachable('services') }));
  if (settled.location !== location) {
    // The skip link makes an entry without a step.
    setSettled({ location, step: reachable(location.hash ? settled.step : 'services') });
  }

  return {
    step: settled.step,
    goTo: (step) =>
      void navigate({ search: location.search }, { state: { step }, preventScrollReset: true }),
    arrivedByLink: !wanted,
  };
}
