import { fill } from '~/i18n/fill';
import type { FormLabels } from '~/schemas/content/forms';

/** A measure of the NIS2 map, whose links to a form name it by its letter. */
export interface Measure {
  letter: string;
  title: string;
}

export const findMeasures = (measures: Measure[], letters: string[]): Measure[] =>
  measures.filter(({ letter }) => letters.includes(letter));

/** The line that names a measure, above the form and in the mail. */
export const formatMeasure = ({ letter, title }: Measure, labels: FormLabels): string =>
  fill(labels.measure, { letter, measure: title });
