import xml from 'xmlbuilder';
import { withoutSoftHyphens } from '../../../i18n/soft-hyphens.ts';
import type { Content } from '../../kinds/content.ts';
import { FEED_PATH } from '../../kinds/kinds.ts';
import { toAbsoluteUrl } from './head.ts';
import { listNewestFirst } from './insights.ts';

const FEED_LENGTH = 20;

const toTimestamp = (day: string): string => `${day}T00:00:00Z`;

/** A language's newest insights as an Atom feed (RFC 4287). It needs at least one. */
export function buildAtomFeed(content: Content): string {
  const { site, language, pages } = content;
  // Ids ignore slugs, since a feed reader shows an entry as new when its id changes.
  const toId = (path: string): string => site.url + language.base + path;
  const entry = listNewestFirst(content)
    .slice(0, FEED_LENGTH)
    .map(({ id, title, description, date, kind, author }) => {
      const path = `/insights/${id}`;
      return {
        id: toId(path),
        title,
        summary: description,
        link: { '@href': toAbsoluteUrl(content, path) },
        published: toTimestamp(date),
        updated: toTimestamp(date),
        author: { name: author ?? site.brand },
        category: { '@term': kind, '@label': pages.insights.kinds[kind].one },
      };
    });
  const feed = {
    '@xmlns': 'http://www.w3.org/2005/Atom',
    '@xml:lang': language.locale,
    id: toId('/insights'),
    title: `${pages.insights.meta.title} | ${site.brand}`,
    subtitle: pages.insights.meta.description,
    updated: entry[0]?.updated,
    link: [
      { '@href': toAbsoluteUrl(content, '/insights') },
      { '@rel': 'self', '@href': toAbsoluteUrl(content, FEED_PATH) },
    ],
    entry,
  };
  const document = xml.create({ feed }, { encoding: 'utf-8', invalidCharReplacement: ' ' });
  return withoutSoftHyphens(document.end({ pretty: true }));
}
