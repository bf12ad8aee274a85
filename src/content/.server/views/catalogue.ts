import type { Service } from '../../../schemas/content/catalogue.ts';
import type { Content } from '../../kinds/content.ts';

/** Up to this many services are all shown on the home page, and listed without tabs or an index. */
const FEW_SERVICES = 12;

export const hasFewServices = ({ services }: Content): boolean => services.length <= FEW_SERVICES;

/** The categories that have a service, each with its services in order. */
export function groupByCategory({ categories, services }: Content) {
  return categories
    .map((category) => ({
      ...category,
      services: services.filter((service) => service.category === category.id),
    }))
    .filter((category) => category.services.length > 0);
}

export function getService({ services }: Content, id: string): Service {
  const service = services.find((candidate) => candidate.id === id);
  if (!service) throw new Error(`There is no service "${id}"`);
  return service;
}

export function toSummary({ id, title, icon, line, description, glance }: Service) {
  return { id, title, icon, line, description, duration: glance?.duration };
}
export type ServiceSummary = ReturnType<typeof toSummary>;

export const toOffering = (service: Service) => ({
  ...toSummary(service),
  features: service.features,
});
export type Offering = ReturnType<typeof toOffering>;

/** The services that have a page but no tab. */
export function listUncategorised({ services }: Content): Service[] {
  return services.filter((service) => !service.category);
}
