import { serviceLine } from '../../schemas/content/fields.ts';
import { INQUIRIES } from '../../schemas/inquiries.ts';
import { findingAt } from '../findings.ts';
import { findByName } from '../load/source.ts';
import { isRecord, valueAt } from '../values.ts';
import { eachLocale } from './rule.ts';

/** Fields that choose among fixed values, each of which exists for as long as it has its word. */
const CHOICES = [
  { field: 'line', values: serviceLine.options, file: 'ui', path: ['lines'] },
  { field: 'inquiry', values: INQUIRIES, file: 'pages/contact', path: ['form', 'options'] },
];

/** What still chooses a service line, or an option of the contact form, that has been deleted. */
export const removedOptions = eachLocale((locale) =>
  CHOICES.flatMap(({ field, values, file, path }) => {
    const words = valueAt(findByName(locale.entries, file)?.data, path);
    const lost: string[] = values.filter((value) => isRecord(words) && !words[value]);
    const advice = `is gone from ${path.join('.')} in ${file}.yaml. Choose another, or delete this too.`;
    return locale.entries.flatMap((entry) =>
      entry.texts
        .filter((each) => each.path.at(-1) === field && lost.includes(each.text))
        .map((each) => findingAt(entry, each, `"${each.text}" ${advice}`)),
    );
  }),
);
