import * as z from 'zod';
import { links, point, template, text, texts } from './fields.ts';

const linkGroup = z.strictObject({ title: text, links });

export const uiFile = z.strictObject({
  navigation: texts(
    'skip',
    'label',
    'services',
    'allServices',
    'contactInBar',
    'contactInMenu',
    'contactInDrawer',
    'emergency',
    'search',
    'menu',
    'closeMenu',
  )
    // `buyerLinks` are shown below the services in their menu.
    .extend({ about: text.optional(), aboutLinks: links, buyerLinks: links })
    .refine(({ about, aboutLinks }) => about || aboutLinks.length === 0, { path: ['about'] }),
  footer: texts(
    'label',
    'contacts',
    'twitter',
    'linkedin',
    'newTab',
    'copyright',
    'registration',
    'preferences',
    'sampleNotice',
  ).extend({ groups: z.array(linkGroup).default([]), legalLinks: links }),
  lines: texts('awareness', 'defensive', 'offensive').partial(),
  carousel: texts('name', 'slide', 'previous', 'next').extend({
    position: template('number', 'count'),
  }),
  notFound: z.strictObject({
    page: point.extend({ action: text }),
    service: point.extend({ action: text }),
    suggestion: text,
  }),
  notLaunched: text,
  document: texts('contents', 'draft', 'sample'),
  notice: texts('label', 'dismiss'),
  commonWords: text.default(''),
  error: texts('title', 'description', 'hotline', 'home'),
  connection: texts('loading', 'title', 'page', 'dialog', 'retry', 'stillDown', 'back', 'close'),
});
