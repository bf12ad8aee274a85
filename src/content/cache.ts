/**
 * Remembers one result for each object, until `version` changes. The editor runs the pipeline on
 * every pause in typing, and a file that it has not touched is the same object each time.
 */
export function createCache<Result>() {
  const results = new WeakMap<object, { version: string; result: Result }>();
  return (key: object, version: string, compute: () => Result): Result => {
    const known = results.get(key);
    if (known?.version === version) return known.result;
    const result = compute();
    results.set(key, { version, result });
    return result;
  };
}
