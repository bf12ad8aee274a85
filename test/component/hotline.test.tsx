import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { RunningText } from '../../src/components/running-text';
import { ServiceHero } from '../../src/components/service/service-hero';
import { serviceDetail } from '../../src/content/.server/views/service-detail';
import { content, render, shell } from '../support/render';

test("running text keeps its words, and links each of the company's numbers whole", () => {
  const company = { ...shell.company, phone: '+45 11 22 33', fallbackPhone: '+45 11 22 33-44' };
  const words = 'Call +45 11 22 33 24 hours a day, or +45 11 22 33-44. <b>45 11 22 33</b>';
  render(
    <p>
      <RunningText>{words}</RunningText>
    </p>,
    { shell: { company } },
  );
  expect(screen.getByRole('paragraph').textContent).toBe(words);
  expect(screen.getAllByRole('link').map(({ href }) => href)).toEqual([
    'tel:+45112233',
    'tel:+4511223344',
  ]);
});

test.each([
  ['incident', undefined, true],
  ['incident', false, false],
  ['general', undefined, false],
  ['general', true, true],
])('with inquiry %s and hotline %s, a service leads with it: %s', (inquiry, hotline, leads) => {
  const detail = serviceDetail(content, content.services[0].id);
  render(<ServiceHero detail={{ ...detail, service: { ...detail.service, inquiry, hotline } }} />);
  expect(screen.queryByText(shell.error.hotline) !== null).toBe(leads);
});
