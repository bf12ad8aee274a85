import { defineProblem, findingAt, findingAtField } from '../findings.ts';
import { SINGLE_FILES } from '../kinds/single-files.ts';
import { forEachEntry } from './rule.ts';

const needsComingSoon = defineProblem<{ code: string }>(
  'needs-coming-soon',
  ({ code }) =>
    `This needs ${code}/pages/coming-soon.yaml, and not as a draft. Add that file, or write false.`,
  'This needs the "Coming soon" page. Publish it under Designed pages, or choose No.',
);

const needsCareersForm = defineProblem(
  'needs-careers-form',
  'A role needs the form in pages/careers.yaml. Add that, or delete this file.',
  'A role needs the application form. Open Designed pages › Careers, add the form there and save.',
);

const needsService = defineProblem<{ id: string }>(
  'needs-service',
  ({ id }) => `This is the page of services/${id}.yaml, which is gone. Delete this file too.`,
  'This page belongs to a service that is deleted. Set Draft to Yes here, or add the service again.',
);

/** A file that is left without something that it needs. */
export const dependencies = forEachEntry((entry, { language, pages, all }) => {
  const { type, name, id } = entry;
  if (entry.type === 'site' && !pages.some(({ path }) => path === '/'))
    return [findingAtField(entry, ['comingSoon'], needsComingSoon({ code: language.code }))];
  if (type === 'roles') {
    const careers = all.pages.find(({ path }) => path === '/careers');
    if (!careers || careers.anchors?.includes('application-form') === false)
      return [findingAt(entry, { path: [] }, needsCareersForm())];
  }
  if (SINGLE_FILES.get(name)?.isServiceDesign && !all.serviceIds.includes(id))
    return [findingAt(entry, { path: [] }, needsService({ id }))];
  return [];
});
