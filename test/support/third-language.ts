import { SINGLE_FILES } from '../../src/content/kinds/single-files';
import { mergeDefaults } from '../../src/content/schema-tree';
import { getDefaults, testService } from './content-fixture';

/** What differs from the English: enough to know the language by, and no link to a page that it lacks. */
const CHANGES = {
  ui: ({ navigation, footer, notFound }) => {
    Object.assign(navigation, { search: 'Sök', aboutLinks: [], buyerLinks: [] });
    Object.assign(footer, { groups: [], legalLinks: [] });
    notFound.page.title = 'Sidan finns inte';
  },
  search: (search) => Object.assign(search, { label: 'Sök', suggestions: ['/emergency'] }),
  'pages/home': (home) => {
    for (const section of Object.keys(home)) {
      if (!['meta', 'hero'].includes(section)) Reflect.deleteProperty(home, section);
    }
    Object.assign(home.hero, { headline: 'Välkommen', actions: [] });
  },
  'pages/services': (page) => {
    page.hero.actions = [];
    delete page.closing;
  },
};

/** The smallest folder that a language can have: each required file with all its words, and one service. */
export function addSwedish(fixture) {
  for (const [name, { schema }] of SINGLE_FILES) {
    if (schema.safeParse(undefined).success) continue;
    const own = fixture.yamlFiles().includes(`en/${name}.yaml`)
      ? fixture.read(`en/${name}.yaml`)
      : {};
    const data = mergeDefaults(own, getDefaults(`en/${name}`), schema);
    CHANGES[name]?.(data);
    fixture.write(`sv/${name}.yaml`, data);
  }
  fixture.write(
    'sv/services/mdr.yaml',
    testService({ title: 'Övervakning', longDescription: ['Vi håller ögonen på nätverket.'] }),
  );
  fixture.edit('site.yaml', (site) => Object.assign(site, { languages: ['en', 'sv'] }));
}
