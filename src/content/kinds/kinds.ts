import { serviceFile } from '../../schemas/content/catalogue.ts';
import { documentFile, insightFile, roleFile } from '../../schemas/content/markdown.ts';
import type { Kind } from './kind.ts';

/** Each kind, by the name of its list in `Content`. */
export const KINDS = {
  services: {
    folder: 'services',
    format: 'yaml',
    schema: serviceFile,
    path: '/services',
    route: 'service',
    label: 'service',
  },
  documents: {
    folder: 'pages',
    format: 'markdown',
    schema: documentFile,
    path: '',
    route: 'markdown-page',
    label: 'page',
  },
  insights: {
    folder: 'insights',
    format: 'markdown',
    schema: insightFile,
    path: '/insights',
    route: 'insight',
    label: 'insight',
  },
  roles: {
    folder: 'roles',
    format: 'markdown',
    schema: roleFile,
    path: '/careers',
    route: 'role',
    label: 'role',
  },
} satisfies Record<string, Kind>;

export const FEED_PATH = `${KINDS.insights.path}.xml`;
