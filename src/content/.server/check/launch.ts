import type { Reading } from '../read/read-content.ts';
import { faultAt, textsIn, type Source } from '../read/source.ts';
import { detailMistake } from './details.ts';
import { formatFaults, type Fault } from './faults.ts';
import { kindsIn, leftoversIn, type Leftover } from './leftovers.ts';

// The schema has refused every unknown name that is spelt like a placeholder. These are the others.
const NEAR_PLACEHOLDER = /\{\{[^{}]+\}\}|\{(?!\w+\})[ \d_]*\p{L}[\p{L}\d _.-]*\}/u;

function placeholderMistake(text: string): string | undefined {
  const [typed] = NEAR_PLACEHOLDER.exec(text) ?? [];
  return (
    typed &&
    `Unknown placeholder ${typed}, which shows as it stands. Write one such as {year} or {brand}, or remove the braces.`
  );
}

/** What builds, but would not reach a visitor as the editor meant it. */
function mistakesIn(source: Source, isSite: boolean): Fault[] {
  const inTexts = textsIn(source.data).flatMap(([path, text]) => {
    const isLeftover = kindsIn(path, text).length > 0;
    const message =
      placeholderMistake(text) ?? (isLeftover ? undefined : detailMistake(path, text, isSite));
    return message ? faultAt(source, path, message) : [];
  });
  return [...(source.mistakes ?? []), ...inTexts];
}

/** All that must go before the site is published. */
export function launchBlockers({ sources }: Pick<Reading, 'sources'>): (Fault | Leftover)[] {
  return [...sources].flatMap(([name, source]) => [
    ...leftoversIn(source),
    ...mistakesIn(source, name === 'site'),
  ]);
}

const under = (heading: string, warnings: Fault[]): string =>
  warnings.length > 0 ? `${heading}:\n\n${formatFaults(warnings)}\n\n` : '';

export const plainWarnings = ({ warnings }: Pick<Reading, 'warnings'>): string =>
  under('Warnings, which stop nothing', warnings);

/** What every build says. It spares the editor what is still openly marked as a sample. */
export function buildWarnings(reading: Pick<Reading, 'sources' | 'warnings'>): string {
  const blockers = launchBlockers(reading).filter((each) => !('kind' in each && each.isMarked));
  return plainWarnings(reading) + under('Warnings, which the launch check refuses', blockers);
}
