import type { Service } from '../../../schemas/content/catalogue.ts';
import type { Content } from '../../kinds/content.ts';
import { getService, hasFewServices, toSummary, type ServiceSummary } from './catalogue.ts';

const FULL_ROW = 3;

type ListName = 'tests' | 'programmes';

/**
 * The cards of the home page's two lists. After the services that a list names come those that
 * neither names: all of them in a small catalogue, and otherwise enough to fill a row.
 */
export function listHomeServices(content: Content): Record<ListName, ServiceSummary[]> {
  const { tests, programmes } = content.pages.home;
  const named = [...(tests?.services ?? []), ...(programmes?.services ?? [])];
  const pickList = ({ line }: Service): ListName =>
    !programmes || (tests && line === 'offensive') ? 'tests' : 'programmes';

  function fillList(name: ListName): ServiceSummary[] {
    const own = content.pages.home[name]?.services.map((id) => getService(content, id));
    if (!own) return [];
    const room = hasFewServices(content) ? Infinity : Math.max(FULL_ROW - own.length, 0);
    const others = content.services.filter(
      (service) => !named.includes(service.id) && pickList(service) === name,
    );
    return [...own, ...others.slice(0, room)].map(toSummary);
  }

  return { tests: fillList('tests'), programmes: fillList('programmes') };
}
