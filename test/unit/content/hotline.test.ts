import { expect, test } from 'vitest';
import { buildHotlineCard } from '../../../src/content/.server/views/hotline-card';
import { buildOrganisationData } from '../../../src/content/.server/views/structured-data';
import { FORMAT_1, FORMAT_2 } from '../../support/content-fixture';
import { contentWith } from '../../support/read-fixture';
import { FIXTURE } from '../../support/sites';

const OFFICE_HOURS = {
  phone: '0045 70 20 30 40',
  email: 'soc@holm.test',
  hours: { en: 'Weekdays 8 to 22', da: 'Hverdage 8 til 22' },
  otherwise: { en: 'At night, leave a message', da: 'Læg en besked om natten!' },
};

function withHotline(hotline: object, from = FIXTURE) {
  const folder = contentWith({}, from);
  folder.edit('site.yaml', (site) => (site.hotline = hotline));
  return folder;
}

const aboutHotline = (lines: string[]) => lines.filter((line) => line.includes('hotline'));

test('one setting changes every text about the hotline, in each language', async () => {
  const folder = withHotline(OFFICE_HOURS);
  const { contents } = await folder.loadSite(false);
  expect(contents.map(({ pages }) => pages.emergency.meta.description)).toEqual([
    'Under attack? Call +45 70 20 30 40 (Weekdays 8 to 22). At night, leave a message. First steps and reporting deadlines.',
    'Under angreb? Ring på +45 70 20 30 40 (Hverdage 8 til 22). Læg en besked om natten! Første skridt og frister.',
  ]);
  expect(aboutHotline(await folder.warnings())).toEqual([]);

  const [english] = contents;
  expect(buildOrganisationData(english)).toMatchObject({
    telephone: english.site.phones.primary,
    contactPoint: {
      telephone: '+45 70 20 30 40',
      email: 'soc@holm.test',
      hoursAvailable: { description: 'Weekdays 8 to 22' },
      description: 'At night, leave a message.',
    },
  });
  expect(buildHotlineCard(english.site, 'Holm', 'https://holm.test')).toMatch(
    /PREF:\+4570203040\r.*:soc@holm\.test\r.*NOTE:Weekdays 8 to 22\\nAt night\\, leave a message\./s,
  );
});

test('a line that is always open leaves no gap for other hours', async () => {
  const { pages, site } = await withHotline({ hours: '24/7' }).content(false);
  expect(pages.emergency.meta.description).toBe(
    `Under attack? Call ${site.phones.primary} (24/7). First steps and reporting deadlines.`,
  );
});

test('a text that contradicts the setting is named, and stops a launch if it heads the page', async () => {
  const folder = withHotline({ hours: OFFICE_HOURS.hours }, FORMAT_2);
  expect(aboutHotline(await folder.blockers())).toEqual([
    expect.stringMatching(/^da\/pages\/emergency.yaml:\d+ This says "døgnet rundt"/),
    expect.stringMatching(/^da\/pages\/emergency.yaml:\d+ This says "hele døgnet"/),
    expect.stringMatching(/^en\/pages\/emergency.yaml:\d+ This says "24\/7"/),
    expect.stringMatching(/^en\/pages\/emergency.yaml:\d+ This says "day or night"/),
  ]);
  expect(await folder.warnings()).toContainEqual(
    expect.stringMatching(/^en\/services\/incident.yaml:\d+ This says "around the clock"/),
  );
});

test.each([
  [{ hours: 'Around the clock' }, undefined],
  [{ phone: '+45 70 20 30 40' }, "{phone} is the office's number"],
  [{ phone: '+45 70 20 30 4' }, 'a digit is missing'],
  [{ email: 'soc@holm.dkk' }, 'is not a domain'],
])('with %j, an older folder is told: %s', async (hotline, message) => {
  const before = await contentWith({}, FORMAT_1).warnings();
  const added = (await withHotline(hotline, FORMAT_1).warnings()).filter(
    (line) => !before.includes(line),
  );
  if (message) expect(added).toContainEqual(expect.stringContaining(message));
  else expect(aboutHotline(added)).toEqual([]);
});

test('without an on-site time, only the texts that promise one are refused', async () => {
  const folder = contentWith({}, FIXTURE);
  folder.edit('site.yaml', (site) => delete site.responseTimes.hotline.onSite);
  const faults = await folder.faults();
  expect(faults).toHaveLength(6);
  for (const fault of faults) expect(fault).toContain('{onSiteResponse} needs responseTimes');
});
