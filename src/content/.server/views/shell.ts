import { isValidPhoneNumber } from 'libphonenumber-js/max';
import type { Content } from '../../kinds/content.ts';
import { getHotline } from '../../resolve/hotline.ts';
import { isUsable } from '../../../schemas/content/public-key.ts';
import type { SiteSettings } from '../../../schemas/content/site.ts';
import { getLogo } from '../../../theme/logo.ts';
import { paletteStyles } from '../../../theme/palette-styles.ts';
import { buildPalette } from '../../../theme/palette.ts';
import { getAnalytics } from './analytics.ts';
import { getArtwork } from './artwork.ts';
import { categorised } from './catalogue.ts';
import { getNotice } from './notice.ts';

function addressLines({ formattedAddress, office }: SiteSettings): string[] {
  return (
    formattedAddress?.split(/\n+/) ?? [
      office.street,
      `${office.postalCode} ${office.city}`,
      office.country,
    ]
  );
}

/** The digits may run on into something else: "+45 33 12 45 78 24/7". */
const leadingNumber = (digits: string): string[] =>
  Array.from(digits.matchAll(/\d\b/g), ({ index }) => digits.slice(0, index + 1))
    .filter((start) => isValidPhoneNumber(start))
    .slice(-1);

/** The longest first, since one may start with another. The out-of-hours line may name a partner's. */
function listPhoneNumbers(site: SiteSettings): string[] {
  const { phone, fallback = phone, otherwise = '' } = getHotline(site);
  const named = otherwise.match(/\+\d+([ -]\d+)*/g)?.flatMap(leadingNumber) ?? [];
  return [...new Set([site.phones.primary, phone, fallback, ...named])].sort(
    (a, b) => b.length - a.length,
  );
}

/** Services without a category are in the menu only when none has one. */
function buildMenu(content: Content) {
  const categories = categorised(content);
  const whole = { name: content.ui.navigation.services, services: content.services };
  return (categories.length > 0 ? categories : [whole]).map(({ name, services }) => ({
    name,
    services: services.map(({ id, title }) => ({ id, title })),
  }));
}

/** What every page carries: the company, and the words around the page. */
export function buildShell(content: Content, contents: Content[]) {
  const { site, consent, hasSamples } = content;
  const { brand, icon, tagline, url, social, encryptionKey: key } = site;
  const { navigation, footer, lines, carousel, notFound, error } = content.ui;
  const palette = buildPalette(site);
  return {
    language: content.language,
    otherLanguages: contents.filter((other) => other !== content).map(({ language }) => language),
    company: {
      brand,
      logo: getLogo(site),
      icon,
      tagline,
      url,
      social,
      email: site.emails.primary,
      phone: site.phones.primary,
      city: site.office.city,
      address: addressLines(site),
    },
    hotline: getHotline(site),
    /** Those that are links wherever a text has them. */
    phoneNumbers: listPhoneNumbers(site),
    /** The colours of every surface as CSS, and the one that the browser's own bar takes. */
    palette: { styles: paletteStyles(palette), themeColour: palette.base.background },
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
    analytics: getAnalytics(site),
    notice: getNotice(content, contents, Date.now()),
    /** Only while the forms can encrypt to it. */
    keyHref: key && isUsable(key, Date.now()) ? key.href : undefined,
    hasSamples,
  };
}
export type Shell = ReturnType<typeof buildShell>;
