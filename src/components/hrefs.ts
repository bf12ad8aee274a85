export const telHref = (phone: string): string => `tel:${phone.replace(/[^+\d]/g, '')}`;

export const mailHref = (address: string): string =>
  `mailto:${encodeURIComponent(address).replace('%40', '@')}`;

export const serviceHref = (id: string): string => `/services/${id}`;
