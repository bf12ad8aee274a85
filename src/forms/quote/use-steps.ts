import { useDidUpdate } from '@mantine/hooks';
import { useEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { QUOTE_STEPS, type QuoteAnswers, type QuoteStep } from '~/schemas/forms/quote';
import type { AnswersState } from '../answers/use-answers';

/** The state of a history entry that shows a step. */
interface Entry {
  step: QuoteStep;
  /** How many history entries directly before this one are the form's earlier steps. */
  depth: number;
}

interface Steps {
  step: QuoteStep;
  goTo: (step: QuoteStep) => void;
}

/** The step is stored with the answers. Each has a history entry, so that Back goes back a step. */
export function useSteps(
  { progress, setProgress }: Pick<AnswersState<QuoteAnswers>, 'progress' | 'setProgress'>,
  isComplete: (step: QuoteStep) => boolean,
): Steps {
  const location = useLocation();
  const navigate = useNavigate();
  const entry: Partial<Entry> = location.state ?? {};
  const keep = (step: QuoteStep) => setProgress({ step: step === 'services' ? undefined : step });

  const wanted = QUOTE_STEPS.find((name) => name === progress.step) ?? 'services';
  const step = QUOTE_STEPS.find((name) => name === wanted || !isComplete(name)) ?? wanted;
  // Store the incomplete step that is shown, or completing it would jump ahead while the visitor
  // types.
  useEffect(() => {
    if (step !== wanted) keep(step);
  });
  useDidUpdate(() => {
    if (entry.step) keep(entry.step);
  }, [location.key]);

  const show = (state: Entry, replace: boolean) =>
    navigate({ search: location.search }, { state, replace, preventScrollReset: true });

  // Navigating takes a moment, in which a second Enter would add a second entry for the same step.
  const destination = useRef<QuoteStep>(undefined);
  useEffect(() => {
    destination.current = undefined;
  }, [step]);

  async function goTo(next: QuoteStep): Promise<void> {
    if (destination.current === next) return;
    destination.current = next;
    const depth = entry.step === step ? (entry.depth ?? 0) : 0;
    const distance = QUOTE_STEPS.indexOf(next) - QUOTE_STEPS.indexOf(step);
    if (distance < 0) {
      return depth >= -distance ? navigate(distance) : show({ step: next, depth: 0 }, true);
    }
    // The entry that a link created has no step yet. Add it, so that Back returns to this step.
    if (entry.step !== step) await show({ step, depth }, true);
    await show({ step: next, depth: depth + 1 }, false);
  }

  return { step, goTo: (next) => void goTo(next) };
}
