import { localise } from '~/i18n/addresses';

/** Fetches a prerendered JSON file of this site, in the page's language. */
export async function fetchJson<Data>(path: string, base: string): Promise<Data> {
  const response = await fetch(localise(path, { base }));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return (await response.json()) as Data;
}
