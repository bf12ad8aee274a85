import { localise } from '../../../i18n/addresses.ts';
import type { Content } from '../../kinds/content.ts';
import type { Page } from '../../../schemas/content/page.ts';
import { FEED_PATH } from '../../kinds/kinds.ts';

/** The absolute URL of a path, in the content's language. */
export const toAbsoluteUrl = ({ site, language }: Content, path: string): string =>
  site.url + localise(path, language);

/** Ignores slugs, so that a shared link keeps its preview image when the slug changes. */
export function getSocialImagePath({ language }: Content, { path }: Page): string {
  const address = localise(path, { base: language.base });
  return `/static/social${address === '/' ? '/index' : address}.png`;
}

/** The data for a page's `<head>`. URLs are absolute. */
export function buildHead(content: Content, page: Page, contents: Content[]) {
  const { title, description, listed, path, number } = page;
  return {
    title: number ? `${title} (${number})` : title,
    description,
    listed: listed && content.site.launched !== false,
    url: toAbsoluteUrl(content, path),
    image: content.site.url + getSocialImagePath(content, page),
    feed:
      content.insights.length > 0
        ? { title: content.pages.insights.meta.title, url: toAbsoluteUrl(content, FEED_PATH) }
        : undefined,
    /** The same page in each language that has it, this one included. */
    versions: contents
      .filter(({ pageList }) => pageList.some((other) => other.path === path))
      .map((other) => ({ code: other.language.code, url: toAbsoluteUrl(other, path) })),
  };
}
export type Head = ReturnType<typeof buildHead>;
