import type { ReactNode } from 'react';
import type { FormsCopy } from '~/schemas/content/forms';
import { measureLine, findMeasures, type Measure } from '../draft/compose-measures';
import { LinkedAnswer } from './linked-answer';

interface Props {
  measures: Measure[];
  chosen: string[];
  copy: FormsCopy;
  onChange: (letters: string[]) => void;
}

/** The NIS2 measures that led to the form. */
export function LinkedMeasures({ measures, chosen, copy, onChange }: Props): ReactNode {
  return findMeasures(measures, chosen).map((measure) => (
    <LinkedAnswer
      key={measure.letter}
      dropLabel={copy.drop}
      onDrop={() => onChange(chosen.filter((letter) => letter !== measure.letter))}
    >
      {measureLine(measure, copy)}
    </LinkedAnswer>
  ));
}
