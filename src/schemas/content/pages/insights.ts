import * as z from 'zod';
import { hero } from '../artwork.ts';
import {
  certifications,
  heading,
  pageMeta,
  pageSlug,
  point,
  template,
  text,
  texts,
} from '../fields.ts';
import { employment, insightKind } from '../markdown.ts';

/** The list of insights, and the words around each. */
export const insightsPage = texts(
  'link',
  'filter',
  'all',
  'feed',
  'back',
  'latest',
  'forService',
  'services',
).extend({
  meta: pageMeta,
  slug: pageSlug,
  hero,
  certifications,
  kinds: z.record(insightKind, texts('one', 'many')),
  about: template('service'),
  paging: texts('label', 'newer', 'older').extend({ position: template('number', 'count') }),
  by: template('author'),
  closing: point.extend({ action: text }),
});

/** The words around an open role, and their list on the careers page. */
export const rolePage = texts('eyebrow', 'back', 'apply').extend({
  list: heading,
  employment: texts(...employment.options),
  closes: template('date'),
  closing: point,
  closed: point.extend({ action: text }),
});
