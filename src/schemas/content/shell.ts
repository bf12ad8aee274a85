import type { Service } from './catalogue';
import type { ConsentCopy } from './consent';
import type { Site } from './site';
import type { Ui } from './ui';

/** What every page carries: the company, and the words around the page. */
export interface Shell extends Omit<Ui, 'error'> {
  company: Pick<Site, 'brand' | 'logo' | 'tagline' | 'url' | 'social'> & {
    email: string;
    phone: string;
    city: string;
    address: string[];
  };
  menu: { name: string; services: Pick<Service, 'id' | 'title'>[] }[];
  banner: ConsentCopy['banner'];
  hasSamples: boolean;
}
