import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { slug } from '../../../schemas/content/fields.ts';
import type { Fault } from '../check/faults.ts';
import { likelyName } from '../check/suggest.ts';

export const SERVICES = 'en/services/';

const YAML = /\.ya?ml$/i;
/** What systems and editors leave beside a file. */
const LITTER = /(^|\/)([.~#]|(thumbs\.db|desktop\.ini)$)|~$|\.(bak|backup|old|orig|save|sw.|tmp)$/i;
/** Images, and the folder of a language that the site does not show. */
const NOT_READ = /^(images|(?!en\/)[a-z]{2})\//;

/** Every file under the folder, written with forward slashes. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => !LITTER.test(file))
    .filter((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.isFile())
    .sort();
}

function serviceName(file: string): string {
  const words = posix
    .basename(file)
    .split('.')[0]
    ?.toLowerCase()
    .match(/[a-z0-9]+/g);
  return SERVICES + (words?.join('-') ?? 'service');
}

/**
 * Finds each expected file and each service, by its name without the extension: `en/pages/home`.
 * A misnamed file is reported and then read under its likely name, so that nothing else fails.
 */
export function findFiles(
  dir: string,
  expected: string[],
): { files: Map<string, string>; faults: Fault[] } {
  const files = new Map<string, string>();
  const faults: Fault[] = [];
  const report = (file: string, message: string): void => {
    faults.push({ file: join(dir, file), message });
  };
  const misnamed: string[] = [];

  for (const file of listFiles(dir).filter((name) => !NOT_READ.test(name))) {
    const name = file.replace(YAML, '');
    const isService =
      name.startsWith(SERVICES) && slug.safeParse(name.slice(SERVICES.length)).success;
    const twin = files.get(name);
    if (!YAML.test(file) || !(isService || expected.includes(name))) {
      if (/\.ya?ml\b/i.test(file) || file.startsWith(SERVICES)) misnamed.push(file);
    } else if (twin) report(file, `This is a second file beside ${twin}. Remove one of them.`);
    else files.set(name, join(dir, file));
  }

  const missing = (): string[] => expected.filter((name) => !files.has(name));
  for (const file of misnamed) {
    const stem = posix.basename(file).replace(/\..*/, '');
    const likely = likelyName(
      stem,
      missing().map((name) => posix.basename(name)),
    );
    const name = file.startsWith(SERVICES)
      ? serviceName(file)
      : missing().find((candidate) => posix.basename(candidate) === likely);
    if (!name || files.has(name)) {
      report(file, 'The site does not read this file. Remove it, or move it out of this folder.');
      continue;
    }
    const rule = name.startsWith(SERVICES)
      ? "A service's file name is its address, in small letters, digits and hyphens."
      : 'The site does not know this name.';
    report(file, `${rule} Rename it to ${name}.yaml, or remove it if it is a spare copy.`);
    // A spare copy of a service would also be blamed for repeating its title.
    if (!/\b(copy|kopi)\b|\(\d+\)/i.test(stem)) files.set(name, join(dir, file));
  }
  for (const name of missing()) report(`${name}.yaml`, 'This file is missing. Restore it.');
  return { files, faults };
}
