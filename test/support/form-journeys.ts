import { fill } from '../../src/i18n/fill';
import { withoutSoftHyphens } from '../../src/i18n/soft-hyphens';

const SENDER = { name: 'Åse Ørum', email: 'aase@kunde.example' };
const TEXT = 'R&D på Ærø: 100% + #2?';

/**
 * The way through each form in one language: what to type at each step, by the field's name, and
 * what the draft then holds.
 */
export function journeysIn({ pages, forms, site, services }) {
  const { contact, careers, quote, emergency } = pages;
  const service = services.find(({ id }) => id === 'penetration');
  const from = `${forms.sender.nameInMail}: ${SENDER.name}`;
  return [
    {
      path: '/contact',
      steps: [{ ...SENDER, message: TEXT }],
      submit: contact.form.submit,
      to: site.emails.primary,
      subject: contact.form.options.general,
      body: [from, forms.notProvided, TEXT],
    },
    {
      path: '/careers',
      steps: [
        {
          fullName: SENDER.name,
          linkedinProfile: 'linkedin.com/in/aase',
          phone: '11 22',
          shortBio: TEXT,
        },
      ],
      submit: careers.form.submit,
      to: site.emails.careers,
      subject: careers.form.mail.subject,
      body: [careers.form.mail.letter.split('\n')[0], 'https://www.linkedin.com/in/aase', TEXT],
    },
    {
      path: `/quote?service=${service.id}`,
      steps: [{}, { notes: TEXT }, SENDER, {}],
      submit: quote.form.submit,
      to: site.emails.primary,
      subject: fill(quote.form.mail.subject, { services: service.title }),
      body: [from, service.title, quote.form.notSure, TEXT],
    },
    {
      path: '/emergency',
      steps: [{ nature: TEXT, callback: '11 22' }],
      submit: emergency.notes.submit,
      to: site.emails.primary,
      subject: emergency.subject,
      body: [emergency.notes.labels.nature, TEXT, '11 22'],
    },
  ].map(({ subject, body, ...journey }) => ({
    ...journey,
    subject: withoutSoftHyphens(subject),
    body: body.map(withoutSoftHyphens),
  }));
}
