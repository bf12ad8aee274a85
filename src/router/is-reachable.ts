const TIMEOUT_MS = 4000;

/** Whether a reload would get an answer. `navigator.onLine` is true on a Wi-Fi without internet. */
export function isReachable(): Promise<boolean> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(location.href, { method: 'HEAD', cache: 'no-store', signal }).then(
    ({ status }) => status < 500,
    () => false,
  );
}
