import { serviceLine } from '../../../schemas/content/fields.ts';
import { INQUIRIES } from '../../../schemas/inquiries.ts';
import type { Folder } from '../read/folder.ts';
import { faultAt, isRecord, textsIn, valueAt } from '../read/source.ts';
import type { Fault } from './faults.ts';

/** Fields that choose among fixed values, each of which exists for as long as it has its word. */
const CHOICES = [
  { field: 'line', values: serviceLine.options, file: 'ui', path: ['lines'] },
  { field: 'inquiry', values: INQUIRIES, file: 'pages/contact', path: ['form', 'options'] },
];

/** What still chooses a service line, or an option of the contact form, that has been deleted. */
export function lostWords({ sources }: Folder): Fault[] {
  return CHOICES.flatMap(({ field, values, file, path }) => {
    const words = valueAt(sources.get(file)?.data, path);
    if (!isRecord(words)) return [];
    const lost: string[] = values.filter((value) => !words[value]);
    return [...sources.values()].flatMap((source) =>
      textsIn(source.data)
        .filter(([place, value]) => place.at(-1) === field && lost.includes(value))
        .map(([place, value]) =>
          faultAt(
            source,
            place,
            `"${value}" is gone from ${path.join('.')} in ${file}.yaml. Choose another, or delete this too.`,
          ),
        ),
    );
  });
}
