import type { Content } from '../../kinds/content.ts';

/** The NIS2 measures that a link to a form can name. */
export const listMeasures = ({ pages }: Content): { letter: string; title: string }[] =>
  Object.entries(pages.nis2?.measures ?? {}).map(([letter, { title }]) => ({ letter, title }));
