import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import { useShell } from '~/router/shell-context';

const STALLED_AFTER_MS = 15_000;

interface Result {
  armour?: string;
  fault?: 'failed' | 'expired';
}

export interface Encryption extends Result {
  isTicked: boolean;
  /** The form was submitted, and is waiting for the encryption. */
  isAwaited: boolean;
  /** Encrypts anew, and then calls `onDone`. */
  request: () => void;
}

async function attempt(text: string, keyHref?: string): Promise<Result> {
  // The box was ticked before a deploy removed the site's public key.
  if (!keyHref) return { fault: 'expired' };
  try {
    const { encryptText } = await import('./encrypt.client');
    const armour = await encryptText(text, keyHref);
    return armour ? { armour } : { fault: 'expired' };
  } catch {
    return { fault: 'failed' };
  }
}

/**
 * Encrypts `text` whenever it changes while the box is ticked. Before the first submit the text is
 * empty: encrypting it preloads the library and the key, and shows any failure early.
 */
export function useEncryption(
  isTicked: boolean,
  text: string,
  onDone: (armour?: string) => void,
): Encryption {
  const { keyHref } = useShell();
  const [round, nextRound] = useReducer((count) => count + 1, 0);
  const [result, setResult] = useState<Result & { text: string }>();
  const [isAwaited, setIsAwaited] = useState(false);
  if (!isTicked && (isAwaited || result)) {
    setIsAwaited(false);
    setResult(undefined);
  }

  const finish = useEffectEvent((outcome: Result) => {
    setResult({ ...outcome, text });
    setIsAwaited(false);
    if (isAwaited) onDone(outcome.armour);
  });

  useEffect(() => {
    if (!isTicked) return;
    let isCurrent = true;
    const stall = setTimeout(() => finish({ fault: 'failed' }), STALLED_AFTER_MS);
    void attempt(text, keyHref).then((outcome) => {
      clearTimeout(stall);
      if (isCurrent) finish(outcome);
    });
    return () => {
      isCurrent = false;
      clearTimeout(stall);
    };
  }, [isTicked, text, keyHref, round]);

  function request(): void {
    setResult(undefined);
    setIsAwaited(true);
    nextRound();
  }

  const { armour, fault } = result?.text === text ? result : {};
  return { isTicked, isAwaited, armour, fault, request };
}
