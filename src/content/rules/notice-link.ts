import { findingAtField } from '../findings.ts';
import { checkLink } from '../resolve/links.ts';
import type { Rule } from './rule.ts';

/** A notice whose link leads nowhere in any language. */
export const noticeLink: Rule = ({ locales }) => {
  const findings = locales.flatMap(({ settings, all }) => {
    const link = settings.parsed?.notice?.link;
    const problem = link?.startsWith('/') && checkLink(link, all);
    return problem ? findingAtField(settings, ['notice', 'link'], problem) : [];
  });
  return findings.length === locales.length ? findings.slice(0, 1) : [];
};
