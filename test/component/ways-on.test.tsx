import { expect, test } from 'vitest';
import { Glance } from '../../src/components/service/glance';
import { buildServiceDetail } from '../../src/content/.server/views/service-detail';
import { LandingFooter } from '../../src/pages/coming-soon/landing-footer';
import { content, link, render } from '../support/render';

test('the landing page leads to the terms that its link names', () => {
  render(<LandingFooter blurb="About us." legalLink="Privacy / Terms" />);
  expect(link('Privacy / Terms')).toHaveAttribute('href', '/privacy-policy');
  expect(link('Terms of Service')).toHaveAttribute('href', '/terms');
});

test('a service leads to the trust page', () => {
  render(<Glance detail={buildServiceDetail(content, 'mdr')} />);
  expect(link('How we protect your data')).toHaveAttribute('href', '/trust');
});
