import type { Content } from '../../kinds/content.ts';

/** The NIS2 measures, for the contact and quote forms to look up `?measure=<letter>`. */
export const listMeasures = ({ pages }: Content): { letter: string; title: string }[] =>
  Object.entries(pages.nis2?.measures ?? {}).map(([letter, { title }]) => ({ letter, title }));
