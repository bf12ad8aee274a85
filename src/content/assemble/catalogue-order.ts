import type { Category, Service } from '../../schemas/content/catalogue.ts';

const LAST = Number.MAX_SAFE_INTEGER;

/** Sorts by category, then `order`, then id. A missing category or `order` sorts last. */
export function sortByCatalogueOrder(services: Service[], categories: Category[]): Service[] {
  const ranks = new Map<string | undefined, number>(categories.map(({ id }, index) => [id, index]));
  const rank = (service: Service): number => ranks.get(service.category) ?? LAST;
  return services.toSorted(
    (a, b) =>
      rank(a) - rank(b) || (a.order ?? LAST) - (b.order ?? LAST) || a.id.localeCompare(b.id, 'en'),
  );
}
