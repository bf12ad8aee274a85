import { defineProblem, findingAt } from '../findings.ts';
import { findByType } from '../kinds/entry-types.ts';
import { isRecord, valueAt } from '../values.ts';
import { forEachLocale } from './rule.ts';

/** Fields that choose among fixed values, each of which exists for as long as it has a label. */
const CHOICES = [
  {
    field: 'line',
    file: 'ui',
    path: ['lines'],
    place: 'Settings › Menus and footer › Names of the service lines',
  },
  {
    field: 'inquiry',
    file: 'pages/contact',
    path: ['form', 'options'],
    place: 'Designed pages › Contact › Form › Options',
  },
] as const;

const removedOption = defineProblem<{ option: string; choice: (typeof CHOICES)[number] }>(
  'removed-option',
  ({ option, choice: { path, file } }) =>
    `"${option}" has no label under ${path.join('.')} in ${file}.yaml. Choose another, or add it there.`,
  ({ choice }) =>
    `This choice has no name yet. Give it one under ${choice.place}, or choose another.`,
);

/** What still chooses a service line, or an option of the contact form, that has been deleted. */
export const removedOptions = forEachLocale(({ entries }) =>
  CHOICES.flatMap((choice) => {
    // The typed data, since the contact form's schema fills in each option that is left out.
    const labels = valueAt(findByType(entries, choice.file)?.data, choice.path);
    return entries.flatMap((entry) =>
      entry.texts
        .filter(
          ({ path, text }) =>
            entry.parsed && path.at(-1) === choice.field && isRecord(labels) && !labels[text],
        )
        .map((field) => findingAt(entry, field, removedOption({ option: field.text, choice }))),
    );
  }),
);
