import type { SiteSettings } from '../schemas/content/site.ts';

/** Which setting holds the logo for the theme's background. */
export const getLogoField = ({ theme, logoOnDark }: SiteSettings): 'logo' | 'logoOnDark' =>
  logoOnDark && theme !== 'light' ? 'logoOnDark' : 'logo';

export const getLogo = (site: SiteSettings): SiteSettings['logo'] => site[getLogoField(site)];
