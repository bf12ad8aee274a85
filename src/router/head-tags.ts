import type { MetaDescriptor } from 'react-router';
import type { Head } from '~/content/.server/views/head';
import type { Shell } from '~/content/.server/views/shell';

function alternates({ versions }: Head): MetaDescriptor[] {
  const [first, second] = versions;
  if (!first || !second) return [];
  return [...versions, { ...first, code: 'x-default' }].map(({ code, url }) => ({
    tagName: 'link',
    rel: 'alternate',
    hrefLang: code,
    href: url,
  }));
}

/** A page's title, addresses and social card. */
export function buildHeadTags(head: Head, { company }: Shell): MetaDescriptor[] {
  const { title, description, url, image, listed, feed } = head;
  return [
    { title: `${title} | ${company.brand}` },
    { name: 'description', content: description },
    { tagName: 'link', rel: 'canonical', href: url },
    ...(listed ? alternates(head) : [{ name: 'robots', content: 'noindex' }]),
    ...(feed
      ? [
          {
            tagName: 'link',
            rel: 'alternate',
            type: 'application/atom+xml',
            title: feed.title,
            href: feed.url,
          },
        ]
      : []),
    { property: 'og:type', content: 'website' },
    { property: 'og:site_name', content: company.brand },
    { property: 'og:title', content: title },
    { property: 'og:description', content: description },
    { property: 'og:url', content: url },
    { property: 'og:image', content: image },
    { name: 'twitter:card', content: 'summary_large_image' },
  ];
}
