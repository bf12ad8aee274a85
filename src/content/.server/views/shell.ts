import { isValidPhoneNumber } from 'libphonenumber-js/max';
import type { Language } from '../../../i18n/languages.ts';
import type { Content } from '../../kinds/content.ts';
import { getHotline } from '../../resolve/hotline.ts';
import { isUsable } from '../../../schemas/content/public-key.ts';
import type { SiteSettings } from '../../../schemas/content/site.ts';
import { toFontCss } from '../../../theme/fonts.ts';
import { getLogo } from '../../../theme/logo.ts';
import { toPaletteCss } from '../../../theme/palette-styles.ts';
import { buildPalette } from '../../../theme/palette.ts';
import { resolveAnalytics } from './analytics.ts';
import { getArtwork } from './artwork.ts';
import { groupByCategory } from './catalogue.ts';
import { getNotice } from './notice.ts';

function formatAddress({ formattedAddress, office }: SiteSettings): string[] {
  return (
    formattedAddress?.split(/\n+/) ?? [
      office.street,
      `${office.postalCode} ${office.city}`,
      office.country,
    ]
  );
}

/**
 * Extracts the valid phone number at the start of a run of digits, as in "+45 33 12 45 78 24/7".
 */
const extractLeadingNumber = (digits: string): string[] =>
  Array.from(digits.matchAll(/\d\b/g), ({ index }) => digits.slice(0, index + 1))
    .filter((start) => isValidPhoneNumber(start))
    .slice(-1);

/**
 * The phone numbers to link in running text, including any in the out-of-hours text. Longest first,
 * since one may be a prefix of another.
 */
function listPhoneNumbers(site: SiteSettings): string[] {
  const { phone, fallback = phone, otherwise = '' } = getHotline(site);
  const named = otherwise.match(/\+\d+([ -]\d+)*/g)?.flatMap(extractLeadingNumber) ?? [];
  return [...new Set([site.phones.primary, phone, fallback, ...named])].sort(
    (a, b) => b.length - a.length,
  );
}

/** Services without a category are in the menu only when none has one. */
function buildMenu(content: Content) {
  const categories = groupByCategory(content);
  const whole = { name: content.ui.navigation.services, services: content.services };
  return (categories.length > 0 ? categories : [whole])
    .filter(({ services }) => services.length > 0)
    .map(({ name, services }) => ({
      name,
      services: services.map(({ id, title }) => ({ id, title })),
    }));
}

/** Drops the slugs of articles and roles, since every page downloads this data. */
function trimSlugs({ language, pageList }: Content): Language {
  const slugs = pageList.flatMap(({ path, pattern, kind }) => {
    const slug = language.slugs?.[path];
    return slug && (!pattern || kind === 'service') ? [[path, slug] as const] : [];
  });
  return { ...language, slugs: Object.fromEntries(slugs) };
}

/**
 * The root route's data: the company's details, and the labels of the navigation, footer and error
 * screens.
 */
export function buildShell(content: Content, contents: Content[]) {
  const { site, consent, hasSamples } = content;
  const { brand, icon, tagline, url, social, encryptionKey: key } = site;
  const { navigation, footer, lines, carousel, notFound, error } = content.ui;
  const palette = buildPalette(site);
  return {
    language: trimSlugs(content),
    otherLanguages: contents
      .filter((other) => other !== content)
      .map(({ language }): Language => ({ ...language, slugs: undefined })),
    company: {
      brand,
      logo: getLogo(site),
      icon,
      monogram: site.monogram,
      tagline,
      url,
      social,
      email: site.emails.primary,
      phone: site.phones.primary,
      city: site.office.city,
      address: formatAddress(site),
    },
    hotline: getHotline(site),
    /** The numbers that `RunningText` turns into links. */
    phoneNumbers: listPhoneNumbers(site),
    /** The colours of every surface as CSS, and the one that the browser's own bar takes. */
    palette: { styles: toPaletteCss(palette), themeColour: palette.base.background },
    fontStyles: toFontCss(site.fonts),
    artwork: getArtwork(content),
    menu: buildMenu(content),
    navigation,
    footer: { ...footer, groups: footer.groups.filter(({ links }) => links.length > 0) },
    lines,
    carousel,
    notFound,
    error,
    insightsLink:
      content.insights.length > 0
        ? { label: content.pages.insights.link, href: '/insights' }
        : undefined,
    connection: content.ui.connection,
    banner: site.consentBanner ? consent.banner : undefined,
    analytics: resolveAnalytics(site),
    notice: getNotice(content, contents, Date.now()),
    /** The public key's URL, unless the key has expired. */
    keyHref: key && isUsable(key, Date.now()) ? key.href : undefined,
    hasSamples,
  };
}
export type Shell = ReturnType<typeof buildShell>;
