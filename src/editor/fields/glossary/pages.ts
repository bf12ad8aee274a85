import type { Terms } from './terms.ts';

const NOT_ADVICE: Terms[string] = ['Disclaimer', 'Such as “This is guidance, not legal advice”.'];
const QUOTE_BUTTON: Terms[string] = ['Button for a quote', 'Such as “Request a quote”.'];

/** The designed pages. */
export const PAGES: Terms = {
  'hero.terminal': [
    'Animated command window',
    'A small window beside the headline that plays the log of an invented test.',
  ],
  'terminal.title': ['Title of the window', 'Such as “Assume breach · day 1”.'],
  'terminal.command': ['Command on the first line', 'Such as “scan --target office”.'],
  'terminal.output': [
    'Lines of the log',
    'Each has a time and a text, such as “08:41” and “password found in a script”.',
  ],
  'home.statistics': [
    'Key figures',
    'Each is a number with a few words, such as “85+” and “years of experience”.',
  ],
  value: ['Figure'],
  'home.clients': ['Clients', 'Names or logos of clients who have agreed to be shown.'],
  'home.expertise': [
    'Areas of expertise',
    'A large block for each area, such as “Awareness training”.',
  ],
  'expertise.blocks': ['Areas'],
  'blocks.detailedDescription': [
    'Longer description',
    'Two stars on each side make words bold, as in \\*\\*all year\\*\\*.',
  ],
  'home.tests': [
    'First row of services',
    'Cards for the services that you pick, such as your penetration tests.',
  ],
  'home.programmes': [
    'Second row of services',
    'Cards for more services, such as monitoring and training.',
  ],
  'programmes.viewAll': [
    'Last card',
    'It leads to the list of all services, with a title such as “View all”.',
  ],
  'home.testimonials': ['What clients say'],
  'items.quote': ['Their words'],
  'items.person': ['Who said it', 'Such as “Lene Hansen, CISO”.'],
  'items.engagement': ['What you did for them', 'Such as “Penetration test”.'],
  reasons: [
    'Reasons to choose you',
    'Short points, each with an icon, such as “Independent of vendors”.',
  ],
  'home.industries': ['Sectors that you serve', 'A card for each, such as “Public sector”.'],
  'items.challenges': ['Their concerns', 'A word or two each, such as “NIS2”.'],

  'coming-soon.intro': ['Introduction'],
  'coming-soon.invitation': [
    'Words before your e-mail address',
    'Such as “Our new site is on its way. Write to us at”.',
  ],
  'coming-soon.blurb': ['Line about the company', 'Such as “A cybersecurity company in Aarhus”.'],
  'coming-soon.caption': ['Heading above the cards', 'Such as “Our services”.'],

  'services.index': ['List of all services'],
  'index.uncategorised': ['Heading for services without a category', 'Such as “Starting points”.'],
  'service.related': ['Heading above similar services', 'Such as “Related services”.'],
  'service.quote': QUOTE_BUTTON,
  'service.nis2': [
    'Heading above the NIS2 measures',
    'Such as “NIS2 measures that this supports”.',
  ],
  'service.nis2Note': NOT_ADVICE,

  'awareness-360.components': ['Parts of the programme', 'Such as posters, videos and quizzes.'],
  'items.details': ['What it includes', 'One entry for each, such as “Print files”.'],
  'items.example': [
    'Example',
    'The site draws it, as a poster or an e-mail for instance, from the words that you give.',
  ],
  'example.caption': ['Caption', 'Says what the example is, such as “poster on invoice fraud”.'],
  'example.lines': ['Lines of text', 'Below its headline, such as “Ring a number that you know”.'],

  'penetration.offerings': [
    'Kinds of test',
    'Each leads to one of your services, such as “Web application testing”.',
  ],
  'penetration.benefits': ['What the client gains'],
  'penetration.finding': [
    'Example of a finding',
    'One invented finding, which shows a buyer what your reports are like.',
  ],
  'finding.report': ['Link to a whole example report'],
  'finding.marker': ['Line that marks it as an example', 'Such as “An invented finding”.'],
  'finding.name': ['Title of the finding', 'Such as “Any customer can read any invoice”.'],
  'finding.severity': ['Severity', 'Such as “Severity: high”.'],
  'finding.parts': ['Parts of the finding', 'Such as “Impact”, “Proof” and “Fix”.'],
  'parts.note': [
    'Remark beside it',
    'Why a report has this part, such as “First the consequence”.',
  ],
  'parts.evidence': ['Evidence', 'Shown as code, such as a request and its answer.'],
  'penetration.methodologies': ['Standards that you follow', 'Such as OWASP.'],
  'items.fullName': [
    'Full name',
    'What the short name stands for, such as “Open Worldwide Application Security Project”.',
  ],

  'members.role': ['Role', 'Such as “Penetration tester”.'],
  'members.bio': ['About the person'],
  'team.additional': [
    'Colleagues who are not shown',
    'One card for them all, such as “+8” and “more colleagues”.',
  ],
  'additional.count': ['Figure'],

  'contact.details': [
    'Words above your contact details',
    'Such as “Phone”. The details themselves are under Settings > Company.',
  ],
  'form.options': [
    'Topics in the form',
    'What a visitor can choose to write about, such as “Incident response”. An empty one is not offered.',
  ],
  'options.mdr': ['Monitoring (MDR)'],

  'careers.reasons': [
    'Reasons to work for you',
    'Short points, each with an icon, such as “Time for research”.',
  ],
  'careers.culture': ['How you work together'],
  'culture.values': ['Your values', 'Each has a title, such as “Curiosity”, and a sentence.'],
  'careers.nextSteps': [
    'What happens after applying',
    'The steps, such as “An answer within five days”.',
  ],

  'hero.hotline': ['Words above the hotline’s number', 'Such as “Emergency hotline”.'],
  'hero.fallback': ['Words before the second number', 'Such as “No answer? Call”.'],
  'emergency.whatToDo': ['Heading above the advice', 'Such as “What to do”.'],
  'emergency.actions': [
    'First steps',
    'What to do at once, such as “Do not turn off the devices”.',
  ],
  'emergency.information': ['What to have ready for the call', 'Such as “When it was discovered”.'],
  'emergency.responseTimes': [
    'Response times',
    'Each is a figure with a few words, such as “Under {initialResponse}” and “until we respond”.',
  ],
  'emergency.keep': ['Buttons for keeping the number'],
  'keep.print': ['Button that prints the page'],
  'keep.card': ['Button that saves a contact'],
  'keep.cardName': [
    'Name of that contact',
    'As the visitor’s phone will show it, such as “{brand} hotline”.',
  ],
  'emergency.notes': ['Form for notes on the incident'],
  'notes.warning': ['Warning', 'Such as “Do not send from a mailbox that may be compromised”.'],
  'emergency.deadlines': [
    'Reporting deadlines',
    'Works out when to report under NIS2, GDPR and DORA. Change these texts only with legal advice.',
  ],
  'deadlines.classifiedLate': [
    'DORA’s deadline after a late classification',
    'Shown when the incident was classified as major after more than 24 hours.',
  ],
  'deadlines.latestCase': [
    'Note on a deadline that can move',
    'Such as “It comes sooner if you submit that sooner”.',
  ],
  'deadlines.doraReplacesNis2': ['Note when both DORA and NIS2 are ticked'],
  'deadlines.guidance': NOT_ADVICE,
  'deadlines.finalReports': ['Notes on the date of the final report'],
  'deadlines.alsoTell': ['Who else must be told', 'Such as the people whose data was leaked.'],
  'deadlines.police': ['Link for reporting to the police'],
  'deadlines.rules': ['The three laws'],
  who: ['Who it applies to', 'Such as “Financial entity”.'],
  report: ['Link for reporting'],
  'deadlines.reports': ['The reports that are due'],
  nis2Warning: ['NIS2: early warning'],
  nis2Notification: ['NIS2: notification'],
  nis2Final: ['NIS2: final report'],
  gdprNotification: ['GDPR: notification'],
  doraInitial: ['DORA: initial notification'],
  doraIntermediate: ['DORA: intermediate report'],
  doraFinal: ['DORA: final report'],
  'emergency.home': ['Link back to the home page'],

  'nis2.guidance': NOT_ADVICE,
  'nis2.uncovered': [
    'Words for a measure without a service',
    'Such as “None of our services covers this”.',
  ],
  'nis2.quote': QUOTE_BUTTON,
  'nis2.measures': [
    'The ten measures',
    'By their letters in Article 21(2), such as B for incident handling.',
  ],

  'form.secrets': [
    'Warning against sending passwords',
    'Shown in the form, such as “Leave out passwords and keys”.',
  ],

  updated: ['Line with the date of the last change', 'Such as “Last updated: 24 May 2026”.'],
  'sections.id': [
    'ID',
    'Ends the address of a link to this section, such as `cookies` in `/privacy-policy#cookies`.',
  ],
  'sections.points': [
    'List below the paragraphs',
    'Each entry has a title and a text, such as one for each kind of data.',
  ],
};
