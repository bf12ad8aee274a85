import { CareersForm } from '../../src/forms/careers/careers-form';
import { ContactForm } from '../../src/forms/contact/contact-form';
import { IncidentTools } from '../../src/forms/incident/incident-tools';
import { QuoteForm } from '../../src/forms/quote/quote-form';
import { fill } from '../../src/i18n/fill';
import { content } from '../support/render';
import { catalogue } from '../unit/forms/fixtures';
import { shared, TO } from './form-helpers';

const { contact, careers, quote, emergency } = content.pages;
const { sender, notProvided } = shared;
const common = { to: TO, sharedLabels: shared };

const TITLES = { watch: 'Watch', hunt: 'Hunt', tester: 'Tester', analyst: 'Analyst' };

const optional = (name, ...texts) => ({
  name,
  texts: [...texts, ''],
  isFreeText: !/email|linkedin/.test(name),
});
const needed = (name, ...texts) => ({ ...optional(name, ...texts), required: true });

const SENDER = [
  needed('name', 'Åse', 'Bo'),
  needed('email', 'a@holm.test', 'b@holm.test'),
  optional('company', 'Holm A/S'),
];
const senderLines = ({ name, email, company }) => [
  `${sender.nameInMail}: ${name}`,
  `${sender.email}: ${email}`,
  `${sender.company}: ${company || notProvided}`,
  `${sender.phone}: ${notProvided}`,
];

function quoteBody(answers) {
  const { steps, notSure } = quote.form;
  const languages = answers['choices.languages']
    .toSorted()
    .map((index) => ['Danish', 'Faroese'][index]);
  const hasWeb = answers.services.includes('web');
  const hasMail = answers.services.includes('mail');
  return [
    ...senderLines(answers),
    answers.measures.length > 0 && fill(shared.measure, { letter: 'b', measure: 'Handling' }),
    `\n${steps.services.title}:`,
    hasWeb && '- Web test',
    hasMail && '- Mail test',
    `\n${steps.scope.title}:`,
    `- How many staff? ${answers['texts.staff'] || notSure}`,
    `- Which languages? ${languages.join(', ') || notSure}`,
  ]
    .filter(Boolean)
    .join('\n');
}

const askingTheSame = catalogue.groups[0].services.map((service) => ({
  ...service,
  questions: ['staff', 'languages'],
}));

/** Each form as a model sees it: the fields of each step, and the mail that its answers give. */
export const FORMS = [
  {
    name: 'contact',
    key: 'contact_answers',
    element: (
      <ContactForm
        {...common}
        labels={contact.form}
        catalogue={{
          measures: [],
          services: [
            { id: 'watch', title: 'Watch', inquiry: 'mdr' },
            { id: 'hunt', title: 'Hunt', inquiry: 'mdr' },
          ],
        }}
      />
    ),
    submit: contact.form.submit,
    links: ['watch', 'hunt'].map((id) => ({
      query: `?service=${id}`,
      adds: { service: 'mdr', serviceId: id },
    })),
    linkedOnly: { serviceId: '' },
    steps: [
      [...SENDER, { name: 'service', texts: ['mdr', 'general'] }, needed('message', 'Hi', 'A\nB')],
    ],
    getBody: (answers) =>
      [
        ...senderLines(answers),
        `${contact.form.mail.service}: ${contact.form.options[answers.service]}` +
          (answers.serviceId && answers.service === 'mdr' ? ` (${TITLES[answers.serviceId]})` : ''),
        `\n${contact.form.message}:\n${answers.message}`,
      ].join('\n'),
  },
  {
    name: 'careers',
    key: 'careers_answers',
    element: (
      <CareersForm
        {...common}
        roles={[
          { id: 'tester', title: 'Tester' },
          { id: 'analyst', title: 'Analyst' },
        ]}
        labels={{
          ...careers.form,
          mail: {
            role: 'For {role}',
            subject: 'A job',
            letter: '{fullName}|{linkedinProfile}|{applicantPhone}|{shortBio}',
          },
        }}
      />
    ),
    submit: careers.form.submit,
    clears: true,
    links: ['tester', 'analyst'].map((id) => ({ query: `?role=${id}`, adds: { role: id } })),
    linkedOnly: { role: '' },
    steps: [
      [
        needed('fullName', 'Åse', 'Bo'),
        needed('linkedinProfile', 'https://www.linkedin.com/in/bo'),
        needed('phone', '11', '22'),
        needed('shortBio', 'Tester', 'A\nB'),
      ],
    ],
    getBody: ({ role, ...answers }) =>
      (role ? `For ${TITLES[role]}\n\n` : '') + Object.values(answers).join('|'),
  },
  {
    name: 'quote',
    key: 'quote_answers',
    element: (
      <QuoteForm
        {...common}
        labels={quote.form}
        catalogue={{ ...catalogue, groups: [{ name: 'Tests', services: askingTheSame }] }}
      />
    ),
    submit: quote.form.submit,
    next: quote.form.next,
    back: quote.form.back,
    links: [
      { query: '?service=web', adds: { services: ['web'] } },
      { query: '?service=mail&measure=b', adds: { services: ['mail'], measures: ['b'] } },
    ],
    linkedOnly: { measures: [] },
    steps: [
      [{ name: 'services', ticks: ['mail', 'web'], required: true }],
      [optional('texts.staff', '5', 'ca. 50'), { name: 'choices.languages', ticks: ['0', '1'] }],
      SENDER,
      [],
    ],
    getBody: quoteBody,
  },
  {
    name: 'incident',
    key: 'incident_notes',
    element: <IncidentTools {...common} labels={emergency} />,
    submit: emergency.notes.submit,
    erasing: emergency.notes,
    steps: [
      [
        optional('nature', 'Locked', 'A\nB'),
        optional('callback', '11', '22'),
        { name: 'rules', ticks: ['dora', 'gdpr', 'nis2'] },
      ],
    ],
    getBody: (answers) =>
      Object.entries(emergency.notes.labels)
        .map(([name, label]) => `${label}:\n${answers[name] || notProvided}`)
        .join('\n\n'),
  },
].map((form) => ({
  erasing: shared.erasing,
  blank: {
    ...Object.fromEntries(form.steps.flat().map(({ name, texts }) => [name, texts?.at(-1) ?? []])),
    ...form.linkedOnly,
  },
  ...form,
}));
