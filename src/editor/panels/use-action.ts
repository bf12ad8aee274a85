import { useState } from 'react';

/** For a button that commits: whether that is under way, and why it failed. */
export function useAction() {
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  function run(action: () => Promise<void>): void {
    setState({ isBusy: true });
    action().then(
      () => setState({}),
      ({ message }: Error) => setState({ error: message }),
    );
  }
  return { ...state, run };
}
