import { describe, expect } from 'vitest';
import { contents, sampleTest as test } from '../support/sample';

// The specification's counts and words. No other test holds them, and these apply to the sample
// company only: entries that an editor has added, without `sample: true`, are not counted.
const [content] = contents;
const { ui, forms, consent, pages, services } = content;

const pick = (items, key) => items.map((item) => item[key]);
const samples = (items) => items.filter(({ sample }) => sample);
const words = (text) => text.split(/\s+/);
const phrases = (text) => text.split(/\s*\|\s*/);

const CATALOGUE = {
  'Cyber Security Assessments': 'penetration web-app wireless attack-surface breakout-assessment',
  'Advanced Security': 'assume-breach redteam purple-teaming physical-breach tscm',
  'Managed Services':
    'incident mdr investigation consultancy vulnerability-scan darkweb-credential-monitoring',
  'Training & Education': 'awareness-360 phishing smishing training',
  'Identity & Access': 'ad-review entra-id password-audit',
  'Other Services': 'security-review build-review infrastructure-review war-lab-exercise',
};
const WITHOUT_TAB = words('assessment gap-analysis network-penetration');
const ids = [...Object.values(CATALOGUE).flatMap(words), ...WITHOUT_TAB];
const specified = services.filter(({ id }) => ids.includes(id));

describe('the sample', () => {
  test('has the 30 services, in their categories', () => {
    const listIds = (category) =>
      pick(
        specified.filter((service) => service.category === category),
        'id',
      );
    expect(
      content.categories.slice(0, 6).map(({ id, name }) => [name, listIds(id).join(' ')]),
    ).toEqual(Object.entries(CATALOGUE));
    expect(listIds(undefined)).toEqual(WITHOUT_TAB);
  });

  test('describes each service in full, and in its own words', () => {
    for (const { id, features, benefits, process, questions } of specified) {
      expect([5, 6], id).toContain(features.length);
      expect([4, 5, 6], id).toContain(process.length);
      expect(benefits.length, id).toBeGreaterThanOrEqual(4);
      expect(questions, id).not.toEqual([]);
    }
    const sentences = specified
      .flatMap((service) => [
        service.description,
        ...service.longDescription,
        ...service.features,
        ...service.benefits,
        ...pick(service.process, 'desc'),
      ])
      .flatMap((text) => text.split(/(?<=\.) /));
    expect(sentences.filter((sentence, index) => sentences.indexOf(sentence) !== index)).toEqual(
      [],
    );
  });

  test('has the navigation, footer, consent and error words', () => {
    expect(ui.navigation).toMatchObject({
      services: 'Services',
      allServices: 'View All Services',
      about: 'About us',
      aboutLinks: [
        { label: 'The Team', href: '/team' },
        { label: 'Careers', href: '/careers' },
      ],
      contactInBar: 'Talk to an Expert',
      contactInMenu: 'Schedule Free Consultation',
      contactInDrawer: 'Contact Us',
      emergency: 'Under Attack?',
    });
    expect(ui.footer.copyright).toContain('2025');
    expect(pick(ui.footer.legalLinks, 'href')).toEqual([
      '/privacy-policy',
      '/terms',
      '/privacy-policy#privacy-preferences',
    ]);
    expect(ui.footer.legalLinks[1].label).toBe('Terms of Service');
    expect([ui.notFound.page.title, ui.notFound.service.title, ui.error.title]).toEqual(
      phrases('Page not found | Service not found | Unexpected Application Error!'),
    );
    expect(consent.banner).toMatchObject({
      acceptAll: 'Accept All',
      necessaryOnly: 'Necessary Only',
      preferences: 'Preferences',
    });
    expect(consent.dialog).toMatchObject({ save: 'Save preferences', cancel: 'Cancel' });
  });

  test('has the nine parts of the home page', () => {
    const {
      hero,
      statistics,
      expertise,
      tests,
      programmes,
      testimonials,
      reasons,
      industries,
      certifications,
      closing,
    } = pages.home;
    expect(hero.headline).toContain('real adversary');
    expect(samples(statistics).map(({ value, label }) => `${value} ${label}`)).toEqual(
      phrases(
        '85+ years experience | 200+ clients protected | 24/7 security monitoring | 15+ industries served | 20+ certifications across the team',
      ),
    );
    expect(pick(expertise.blocks, 'link')).toEqual(
      words('/services/awareness-360 /services/mdr /services/penetration'),
    );
    expect([tests.services.length, programmes.services.length, programmes.viewAll.title]).toEqual([
      6,
      5,
      'View All',
    ]);
    expect(programmes.services).toContain('gap-analysis');
    expect(samples(testimonials.items)).toHaveLength(6);
    expect(pick(reasons.items, 'title')).toEqual(
      phrases(
        'Vendor agnostic | Real-world testing | 360 degree coverage | Highly professional | Clear communication',
      ),
    );
    expect(industries.items.map(({ challenges }) => challenges.length)).toEqual([3, 3, 3, 3, 3, 3]);
    expect(pick(samples(certifications.items), 'label')).toEqual(
      words('OSCP OSEP CISSP CREST CISM GPEN GXPN eCPPT eWPTX CRTO eMAPT'),
    );
    expect(closing.actions[0]).toEqual({ label: 'Schedule Free Consultation', href: '/contact' });
  });

  test('has the service pages', () => {
    expect(pages.services.hero.title).toBe('Comprehensive Security Services');
    expect(pages.service).toMatchObject({
      overview: 'Overview',
      process: 'Our Process',
      benefits: 'Key Benefits',
      related: 'Related Services',
      card: { learnMore: 'Learn More', moreFeatures: '+{count} more features...' },
    });

    const awareness = pages['awareness-360'];
    expect(pick(awareness.actions, 'label')).toEqual(['Get Started Today', 'View Sample Content']);
    expect(awareness.actions[1].href).toBe('/contact?service=awareness-360&topic=samples');
    expect([awareness.components.items.length, awareness.reasons.items.length]).toEqual([4, 6]);
    expect(pick(services.find(({ id }) => id === 'awareness-360').process, 'title')).toEqual(
      phrases(`Assessment and planning | Content development | Multi-channel deployment |
        Engagement monitoring | Quarterly results review and planning | Continuous improvement`),
    );

    const { hero, offerings, benefits, methodologies, certifications } = pages.penetration;
    expect(hero.title).toBe('Offensive Security Services');
    expect(pick(offerings.items, 'service')).toEqual(
      words(`web-app network-penetration vulnerability-scan breakout-assessment assume-breach
        redteam purple-teaming physical-breach`),
    );
    expect(benefits.items).toHaveLength(6);
    expect(pick(methodologies.items, 'title')).toEqual(words('OWASP NIST PTES OSSTMM'));
    expect(pick(samples(certifications.items), 'label')).toEqual(
      words('CRTE OSCP OSEP CRT CRTO eJPT eCPPT eWAPT eWAPTx eMAPT FireEye'),
    );
  });

  test('has the team, each with a portrait of their own', () => {
    const { additional, closing } = pages.team;
    const groups = pages.team.groups.map(({ members }) => samples(members));
    expect(pick(groups, 'length')).toEqual([2, 3, 12]);
    expect(new Set(groups.flat().map(({ image }) => image.src)).size).toBe(17);
    expect(groups.flat().filter(({ linkedin }) => linkedin)).toEqual([...groups[0], ...groups[1]]);
    expect(`${additional.count} ${additional.label}`).toBe('+8 Additional Team Members');
    expect(closing.actions).toEqual([{ label: 'Join Our Team', href: '/careers' }]);
  });

  test('has the contact form and its FAQ', () => {
    const { form, faq } = pages.contact;
    expect(form).toMatchObject({
      title: 'Send Us a Message',
      submit: 'Send Request',
      message: 'Message',
      messageRequired: 'Message is required',
      mail: { subject: '{service} Inquiry', service: 'Service of Interest' },
      opened: {
        title: 'Email Client Opened',
        message: 'Please send the email from your email client to complete your inquiry.',
      },
    });
    expect(Object.values(form.options)).toEqual(
      phrases(
        'General Inquiry | Offensive Security Service | Training & Education | Incident Response | MDR Solution',
      ),
    );
    expect(forms).toMatchObject({
      notProvided: 'Not provided',
      sender: {
        nameInMail: 'Contact Name',
        email: 'Email',
        company: 'Company',
        phone: 'Phone',
        nameRequired: 'Name is required',
        emailRequired: 'Email is required',
        emailInvalid: 'Please enter a valid email address',
      },
      blocked: {
        title: 'Error Opening Mail Client',
        message: 'There was an error opening your mail client. Please try again.',
      },
    });
    expect(faq.items).toHaveLength(4);
    expect(pick(faq.items, 'answer').join()).toMatch(
      /within 1 hour.*about 24 hours.*1-2 weeks.*OSCP, CISSP, CEH, CISM, GPEN and GXPN/,
    );
  });

  test('has the careers page', () => {
    const { reasons, culture, form } = pages.careers;
    expect(pick(reasons.items, 'title')).toEqual(
      phrases(
        'Collaborative Team | Real-world Projects | Continuous Learning | Flexible Work | Career Growth | Meaningful Work',
      ),
    );
    expect(pick(culture.values, 'title')).toEqual(
      words('Innovation Collaboration Excellence Agility'),
    );
    expect(form).toMatchObject({
      errors: {
        fullName: 'Full name is required',
        linkedinProfile: 'LinkedIn profile is required',
        linkedinInvalid: 'Please enter a valid LinkedIn profile URL',
        phone: 'Phone number is required',
        shortBio: 'Short bio is required',
      },
      submitting: 'Submitting Application...',
      mail: { subject: `Career Application - ${content.site.brand}` },
      opened: {
        title: 'Mail Client Opened!',
        message: 'Your email application should open with the pre-filled information.',
      },
    });
  });

  test('has the privacy, emergency and "Coming soon" pages', () => {
    const privacy = pages['privacy-policy'];
    expect([privacy.meta.title, privacy.updated]).toEqual([
      'Privacy Policy',
      'Last updated: May 24, 2025',
    ]);
    expect(pick(privacy.sections, 'title')).toEqual(
      phrases(`Information We Collect | Our Site Preferences & Storage | How We Use Your Information |
        Sharing Your Information | Your Rights | Data Security | Changes to This Policy | Contact Us`),
    );

    expect(pages.emergency).toMatchObject({
      hero: { title: 'Security Incident Response' },
      subject: 'URGENT: Security Incident',
      whatToDo: 'What to do',
      home: 'Return to Homepage',
    });
    expect(pick(pages.emergency.responseTimes, 'value')).toEqual([
      'Under 30 min',
      'Under 2 hours',
      '24/7',
    ]);

    const soon = pages['coming-soon'];
    expect(soon).toMatchObject({
      title: 'Coming soon...',
      caption: 'Security Services',
      legalLink: 'Privacy Policy / Terms and Conditions',
    });
    expect(pick(soon.cards, 'title')).toEqual(
      phrases('Training & Education | Security Monitoring | Penetration Testing'),
    );
  });
});
