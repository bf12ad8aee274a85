import { toOldPath } from '../../content/resolve/old-addresses.ts';
import { parseYaml } from '../../content/load/yaml.ts';
import { patchYaml } from '../files/patch-yaml.ts';
import { readText, type Repository } from '../repository/repository.ts';
import { DATA } from '../setup.ts';
import { isSame, toFields } from '../values.ts';

export const SETTINGS = `${DATA}/site.yaml`;

/** The text of site.yaml with the redirects `added`, and with none from the addresses `removed`. */
export function changeRedirects(
  text: string,
  added: Record<string, string>,
  removed: string[] = [],
): string {
  const replaced = new Set([...removed, ...Object.keys(added)]);
  if (replaced.size === 0) return text;
  const { data } = parseYaml('', text);
  if (!data) throw new Error('The settings cannot be read, so no redirect can be added to them.');
  const settings = toFields(data);
  const kept = Object.entries(toFields(settings.redirects)).filter(
    ([from]) => !replaced.has(toOldPath(from)),
  );
  const redirects = { ...Object.fromEntries(kept), ...added };
  const next = { ...settings, redirects: isSame(redirects, {}) ? undefined : redirects };
  return patchYaml(`${text}\n`, next).trim();
}

/** Commits the redirects that site.yaml lacks. */
export async function addRedirects(
  repository: Repository,
  redirects: Record<string, string>,
): Promise<void> {
  const [first] = Object.keys(redirects);
  if (!first) return;
  const snapshot = await repository.refresh();
  const before = readText(snapshot, SETTINGS) ?? '';
  const after = changeRedirects(before, redirects);
  if (after !== before)
    await repository.commit(snapshot, `Redirect “${first}”`, new Map([[SETTINGS, after]]));
}
