export const shared = {
  notProvided: 'Left out',
  measure: 'Measure {letter}: {measure}',
  tooLong: 'At most {limit}',
  sender: {
    nameInMail: 'From',
    email: 'Mail',
    company: 'Firm',
    phone: 'Tel',
    nameRequired: 'No name',
    emailRequired: 'No email',
    emailInvalid: 'Bad email',
  },
};

export const sender = { name: 'Åse Holm', email: 'aase@holm.test', company: '', phone: '' };

/** What a template engine or `String.replace` would expand. */
export const TEMPLATE_LIKE = "{brand} {service} {fullName} {count} $& $1 $` $' $$";

export const BLANKS = ['', '   ', '\t\r\n', '\u00A0\u3000', ' \u200B\uFEFF\u2060 '];

/** Every message that the schema gives, by field. */
export function getErrors(schema, values) {
  const errors = {};
  for (const { path, message } of schema.safeParse(values).error?.issues ?? []) {
    (errors[path.join('.')] ??= []).push(message);
  }
  return errors;
}

export const measures = [
  { letter: 'b', title: 'Handling' },
  { letter: 'g', title: 'Hygiene' },
];

export const catalogue = {
  measures,
  groups: [
    {
      name: 'Tests',
      services: [
        { id: 'web', title: 'Web test', questions: ['apps', 'stage', 'staff'] },
        { id: 'mail', title: 'Mail test', questions: ['staff', 'languages'] },
      ],
    },
    {
      name: 'Advice',
      services: [
        { id: 'review', title: 'Review', questions: ['worry'] },
        { id: 'talk', title: 'Talk', questions: [] },
      ],
    },
  ],
  questions: [
    { id: 'staff', label: 'How many staff?', type: 'number' },
    { id: 'apps', label: 'How many apps?', type: 'number' },
    { id: 'stage', label: 'Which stage?', type: 'choice', options: ['Live', 'Staging'] },
    { id: 'languages', label: 'Which languages?', type: 'choices', options: ['Danish', 'Faroese'] },
    { id: 'worry', label: 'What worries you?', type: 'text' },
  ],
};

/** A time as it has just been typed, from a text such as `2026-05-04T09:30`. */
export function given(text) {
  const [date, time = ''] = text.split('T');
  return { date, time, zone: '', isRepeat: false };
}
