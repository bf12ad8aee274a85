import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { HotlineCall } from '../../src/components/hotline-call';
import { RunningText } from '../../src/components/running-text';
import { ServiceHero } from '../../src/components/service/service-hero';
import { buildServiceDetail } from '../../src/content/.server/views/service-detail';
import { buildShell } from '../../src/content/.server/views/shell';
import { PrintFooter } from '../../src/layout/print-footer';
import { content, render, shell } from '../support/render';

const shellWith = (settings) =>
  buildShell({ ...content, site: { ...content.site, ...settings } }, []);

const hotline = {
  phone: '+45 70 20 30 40',
  email: 'soc@holm.test',
  hours: 'Weekdays 8 to 22',
  otherwise: 'Call our partner on +45 33 12 45 78 24/7',
};

test('the hotline shows its own number and hours, and a number for other hours can be called', () => {
  render(<HotlineCall />, { shell: shellWith({ hotline }) });
  expect(screen.getAllByRole('link').map(({ textContent, href }) => [textContent, href])).toEqual([
    ['Emergency hotline · Weekdays 8 to 22 +45 70 20 30 40', 'tel:+4570203040'],
    ['+45 33 12 45 78', 'tel:+4533124578'],
  ]);
  expect(screen.getByRole('paragraph')).toHaveTextContent(`${hotline.otherwise}.`);
});

test.each([undefined, { hours: '24/7' }])('with the settings %j, a label stays as it is', (own) => {
  render(<HotlineCall label="Hotline, 24/7" />, { shell: shellWith({ hotline: own }) });
  expect(screen.getByRole('link').textContent).toBe(`Hotline, 24/7 ${shell.company.phone}`);
});

test('paper has the hotline beside the office', () => {
  const { container } = render(<PrintFooter />, { shell: shellWith({ hotline }) });
  for (const words of [shell.company.phone, hotline.phone, hotline.hours, hotline.otherwise])
    expect(container).toHaveTextContent(words);
});

test("running text keeps its words, and links each of the company's numbers whole", () => {
  const phones = { primary: '+45 11 22 33', fallback: '+45 11 22 33-44' };
  const words = 'Call +45 11 22 33 24 hours a day, or +45 11 22 33-44. <b>45 11 22 33</b>';
  render(
    <p>
      <RunningText>{words}</RunningText>
    </p>,
    { shell: shellWith({ phones }) },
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
  const detail = buildServiceDetail(content, content.services[0].id);
  render(<ServiceHero detail={{ ...detail, service: { ...detail.service, inquiry, hotline } }} />);
  expect(screen.queryByText(shell.error.hotline, { exact: false }) !== null).toBe(leads);
});
