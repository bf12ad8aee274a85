import { listFiles } from '../../src/content/.server/list-files';
import { copyContent } from './content-fixture';
import { readStaticFont } from './fonts';

export const SITE = {
  format: 3,
  brand: 'Blåbær Sikkerhed',
  icon: 'ikon.svg',
  logo: 'logo.svg',
  theme: 'light',
  colours: { brand: '#0b6b3a', offensive: '#8a3b00' },
  fonts: { text: ['almindelig.woff2', 'fed.woff2'] },
  artwork: { fortress: 'havn.svg', ring: 'none' },
  languages: ['da'],
  tagline: 'Sikkerhedstest og beredskab fra Fyn.',
  url: 'https://blåbær.test',
  legalName: 'Blåbær Sikkerhed ApS',
  cvr: '12345674',
  copyrightYear: 2031,
  notice: { text: 'Vi er på konference i denne uge.', link: '/contact', lastDay: '2099-05-14' },
  emails: { primary: 'post@blaabaer.test' },
  phones: { primary: '+45 70 10 20 30' },
  hotline: { hours: 'Hverdage 8 til 22', otherwise: 'Ellers ringer vi tilbage næste hverdag.' },
  office: { street: 'Havnegade 7', postalCode: '5000', city: 'Odense C', country: 'Danmark' },
  responseTimes: { hotline: { initial: '1 time', onSite: '4 timer' } },
  redirects: { '/ydelser/rådgivning': '/services/consultancy' },
};

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<path d="M0 0h64v64H0z" fill="#3ddc97"/>
<g fill="#12301f"><circle cx="22" cy="40" r="11"/><circle cx="44" cy="36" r="9"/><circle cx="31" cy="19" r="8"/></g>
</svg>`;

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 32" fill="#12301f">
<circle cx="14" cy="16" r="14"/><path d="M36 6h92v9H36zm0 13h60v7H36z"/>
</svg>`;

const picture = (sky) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600">
<path d="M0 0h800v600H0z" fill="${sky}"/><path d="M0 600V420l260-170 200 130 340-90v310z" fill="#2f5d50"/>
</svg>`;

export const SERVICES = ['penetration', 'incident', 'consultancy'];

const DELETED_PAGES = ['team', 'careers', 'nis2', 'quote', 'awareness-360', 'penetration'];

const drop = (data, ...names) => names.forEach((name) => Reflect.deleteProperty(data, name));

/**
 * The sample, as a small Danish firm makes it its own: light, with office hours, and with three
 * services in two lines. Each step is one that its owner takes, so this also shows how much a
 * launch asks for.
 */
export function secondCompany() {
  const fixture = copyContent();
  const { edit, remove, write } = fixture;

  write('site.yaml', SITE);
  write('fonts/almindelig.woff2', readStaticFont(400));
  write('fonts/fed.woff2', readStaticFont(700));
  write('images/ikon.svg', ICON);
  write('images/logo.svg', LOGO);
  write('images/havn.svg', picture('#bfe0ea'));
  write('images/møde.svg', picture('#f0d9b5'));
  ['en', 'images/team', 'da/insights', 'da/roles'].forEach(remove);
  for (const file of listFiles(fixture.dir)) {
    const [, folder, name, format] = /^da\/(pages|services)\/(.+)\.(\w+)$/.exec(file) ?? [];
    if (folder === 'services' && !SERVICES.includes(name)) remove(file);
    if (folder === 'pages' && (format === 'md' || DELETED_PAGES.includes(name))) remove(file);
  }

  edit('da/ui.yaml', ({ navigation, footer, lines }) => {
    drop(navigation, 'about', 'aboutLinks', 'buyerLinks');
    drop(lines, 'awareness');
    const kept = ['/services/penetration', '/services', '/contact', '/emergency', '/security'];
    for (const group of footer.groups) {
      group.links = group.links.filter(({ href }) => kept.includes(href));
    }
  });
  edit('da/search.yaml', (search) => (search.suggestions = ['/emergency', '/services']));
  edit('da/pages/home.yaml', (home) => {
    home.meta.description = 'Penetrationstest, beredskab og rådgivning fra Fyn.';
    home.hero.lead = 'Vi bryder ind med jeres tilladelse, og vi rykker ud, når andre gør det uden.';
    drop(home, 'statistics', 'programmes', 'testimonials', 'industries', 'certifications');
    home.expertise.title = 'Forsvar og angreb fra ét team';
    home.expertise.blocks.shift();
    Object.assign(home.expertise.blocks[0], {
      description: 'Vi rykker ud, når I er ramt.',
      detailedDescription: 'Vi **standser angrebet** og hjælper jer i gang igen.',
      link: '/services/incident',
    });
    home.tests.services = SERVICES;
    home.closing.actions.pop();
  });
  edit('da/pages/services.yaml', (page) => {
    drop(page, 'closing');
    page.hero.actions.pop();
  });
  edit('da/pages/service.yaml', (page) => drop(page, 'links'));
  const own = { image: 'møde.svg', imageAlt: 'Et møde' };
  edit('da/services/consultancy.yaml', (service) => Object.assign(service, own));
  edit('da/pages/security.yaml', ({ hero }) => Object.assign(hero, own));
  edit('da/pages/contact.yaml', (page) => drop(page, 'faq'));
  edit('da/pages/coming-soon.yaml', (page) => {
    drop(page, 'sample');
    page.meta.description = page.intro = '{brand} får ny hjemmeside.';
    page.cards.shift();
  });
  return fixture;
}
