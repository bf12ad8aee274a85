import { formatDay, isAhead } from '../../i18n/dates.ts';
import { date } from '../../schemas/content/date.ts';
import { draft, flag } from '../../schemas/content/fields.ts';
import { defineProblem, findingAt, type Finding } from '../findings.ts';
import { SINGLE_FILES } from '../kinds/single-files.ts';
import { childSchema } from '../schema-tree.ts';
import type { Entry } from '../validate/validate-file.ts';
import type { ValidatedFolder } from '../validate/validate.ts';
import { textAt } from '../values.ts';

/** A `scheduled` entry goes live by itself on its day, and a `draft` when the owner says so. */
export type Status = 'live' | 'scheduled' | 'draft';

export interface SelectOptions {
  now: number;
  /** Also publishes the drafts that are written in Markdown, and what is dated after `now`. */
  withDrafts?: boolean;
  /** Files to publish whatever they say, named as a finding names them. For the editor's preview. */
  alsoLive?: string[];
}

const formatDate = (day: string): string => formatDay(day, 'en-GB');

const scheduled = defineProblem<{ day: string }>(
  'scheduled',
  ({ day }) =>
    `This is held back until a build on or after ${formatDate(day)}. To publish it now, change the date.`,
  ({ day }) => `This is held back until ${formatDate(day)}. To publish it now, change the date.`,
);

const datesDiffer = defineProblem<{ own: string; first: string }>(
  'dates-differ',
  ({ own, first }) =>
    `This says ${formatDate(own)}, but the first language says ${formatDate(first)}. A translation waits for the later of the two. Make them agree, unless you mean both.`,
);

const waitsForCareers = defineProblem(
  'waits-for-careers',
  'This role is held back while pages/careers.yaml is a draft. To publish both, remove "draft: true" there.',
  'This role is held back while the Careers page is a draft. To publish both, set Draft to No there.',
);

// These read the typed data, since a draft stays a draft whatever faults it has.
const readDraft = (entry?: Entry): boolean | undefined =>
  entry && childSchema(entry.schema, 'draft') === draft
    ? flag.safeParse(textAt(entry.data, ['draft'])).data
    : undefined;

const readDate = (entry?: Entry): string | undefined => entry?.kind && textAt(entry.data, ['date']);
const readDay = (entry?: Entry): string | undefined => date.safeParse(readDate(entry)).data;

/** The fourth stage: decides which entries are published. The first language decides for the others. */
export function select({ files, languages }: ValidatedFolder, options: SelectOptions) {
  const { now, withDrafts, alsoLive = [] } = options;
  const byName = new Map(files.map((entry) => [`${entry.code}/${entry.name}`, entry]));
  const findOriginal = ({ name }: Entry) => byName.get(`${languages[0]?.code}/${name}`);
  const findings: Finding[] = [];

  function isForced(entry: Entry): boolean {
    const design = entry.type === 'services' && byName.get(`${entry.code}/pages/${entry.id}`);
    if (design && SINGLE_FILES.get(design.name)?.isServiceDesign && isForced(design)) return true;
    return (
      alsoLive.includes(entry.file) || Boolean(withDrafts && entry.kind?.format === 'markdown')
    );
  }

  function isDraft(entry?: Entry): boolean {
    if (!entry || isForced(entry)) return false;
    const original = findOriginal(entry);
    // A draft may have a date that cannot be read, which must not lift its embargo.
    if (readDraft(original) && readDate(original) && !readDay(original)) return true;
    return readDraft(entry) ?? readDraft(original) ?? false;
  }

  function decide(entry: Entry): Status {
    if (isForced(entry)) return 'live';
    if (isDraft(entry)) return 'draft';
    const isDesign = SINGLE_FILES.get(entry.name)?.isServiceDesign;
    if (isDesign && isDraft(byName.get(`${entry.code}/services/${entry.id}`))) return 'draft';
    if (entry.type === 'roles' && isDraft(byName.get(`${entry.code}/pages/careers`))) {
      findings.push(findingAt(entry, { path: [] }, waitsForCareers(), 'warning'));
      return 'draft';
    }

    const own = readDay(entry);
    if (!own) return 'live';
    const first = readDay(findOriginal(entry)) ?? own;
    const day = own > first ? own : first;
    const isScheduled = isAhead(day, now);
    const problems = [
      own !== first && datesDiffer({ own, first }),
      isScheduled && scheduled({ day }),
    ];
    for (const problem of problems)
      if (problem) findings.push(findingAt(entry, { path: ['date'] }, problem, 'warning'));
    return isScheduled ? 'scheduled' : 'live';
  }

  return { statuses: new Map(files.map((entry) => [entry, decide(entry)])), findings };
}
