import type * as z from 'zod';
import type { confirmedFile } from '../../schemas/content/confirmed.ts';
import type { Resolved } from '../../schemas/content/fields.ts';
import type { siteFile } from '../../schemas/content/site.ts';
import type { KINDS } from './kinds.ts';
import type { PAGE_FILES, SHARED_FILES } from './single-files.ts';

type Definitions = typeof KINDS &
  typeof SHARED_FILES & {
    [Name in keyof typeof PAGE_FILES as `pages/${Name}`]: (typeof PAGE_FILES)[Name];
  } & { site: { schema: typeof siteFile }; confirmed: { schema: typeof confirmedFile } };

/** The name of a kind, such as `services`, or of a single file, such as `pages/home`. */
export type EntryType = keyof Definitions;

/** An entry's fields as its schema gives them. */
export type ParsedValue<Type extends EntryType> = NonNullable<
  z.output<Definitions[Type]['schema']>
>;

/** An entry's fields as a page gets them. */
export type ResolvedValue<Type extends EntryType> = NonNullable<
  Resolved<Definitions[Type]['schema']>
>;

export const filterByType = <Entry extends { type: EntryType }, Type extends EntryType>(
  entries: Entry[],
  wanted: Type,
) => entries.filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === wanted);

export const findByType = <Entry extends { type: EntryType }, Type extends EntryType>(
  entries: Entry[],
  wanted: Type,
) => entries.find((entry): entry is Extract<Entry, { type: Type }> => entry.type === wanted);
