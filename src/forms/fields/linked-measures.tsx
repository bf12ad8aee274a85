import type { ReactNode } from 'react';
import type { FormLabels } from '~/schemas/content/forms';
import { formatMeasure, findMeasures, type Measure } from '../draft/compose-measures';
import { LinkedAnswer } from './linked-answer';

interface Props {
  measures: Measure[];
  chosen: string[];
  labels: FormLabels;
  onChange: (letters: string[]) => void;
}

/** The NIS2 measures that led to the form. */
export function LinkedMeasures({ measures, chosen, labels, onChange }: Props): ReactNode {
  return findMeasures(measures, chosen).map((measure) => (
    <LinkedAnswer
      key={measure.letter}
      dropLabel={labels.drop}
      onDrop={() => onChange(chosen.filter((letter) => letter !== measure.letter))}
    >
      {formatMeasure(measure, labels)}
    </LinkedAnswer>
  ));
}
