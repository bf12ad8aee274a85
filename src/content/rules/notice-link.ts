import { findingAt } from '../findings.ts';
import { resolveLink } from '../resolve/links.ts';
import { textAt } from '../values.ts';
import type { Rule } from './rule.ts';

const path = ['notice', 'link'];

/** A notice whose link leads nowhere in any language. */
export const noticeLink: Rule = ({ locales }) => {
  const findings = locales.flatMap((locale) => {
    const link = textAt(locale.settings.data, path);
    const error = link && resolveLink(link, locale).error;
    return error ? findingAt(locale.settings, { path }, error) : [];
  });
  return findings.length === locales.length ? findings.slice(0, 1) : [];
};
