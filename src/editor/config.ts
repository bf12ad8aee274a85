import type { CmsConfig, Collection, Field } from '@sveltia/cms';
import { listSubfields } from './controls.ts';
import type { Document } from './documents.ts';
import { isFact } from './draft.ts';
import { SOURCE } from './file-format.ts';
import { getLabel } from './labels.ts';
import { DATA, GITHUB_API, LOCAL_REPOSITORY, type Setup } from './setup.ts';

const GROUPS = { pages: 'Designed pages', settings: 'Settings', wording: 'Standard wording' };

/** Twice what a page shows. Encoding a photo again also leaves its location behind. */
const PHOTO = { format: 'webp', quality: 85, width: 1600, height: 1600 } as const;

/** The largest file that every host takes. */
const MAX_UPLOAD = 25 * 1024 * 1024;

export function createBackend({ repository }: Setup, origin: string) {
  if (repository === 'local')
    return { name: 'gitea', repo: LOCAL_REPOSITORY, api_root: `${origin}/api/v1` } as const;
  const { host, url, branch } = repository;
  const root = url?.replace(/\/$/, '');
  return {
    name: host,
    repo: repository.repository,
    ...(branch && { branch }),
    ...(root ? { base_url: root, api_root: `${root}/api/v1` } : { api_root: GITHUB_API }),
    // Signing in with a password would take a third party's server.
    auth_methods: ['token' as const],
    // Offers "Save without Publishing" beside "Publish".
    skip_ci: false,
  };
}

/** Sveltia's configuration, from the schemas and the kinds of content. */
export function buildCmsConfig(setup: Setup, documents: Document[], origin: string): CmsConfig {
  const { shown, all } = setup.languages;
  const editor = ({ address }: Document) => ({ preview: Boolean(address) });
  const fields = (document: Document): Field[] => [
    ...listSubfields(document.control).map((field) =>
      // The other languages may leave a fact empty, to follow the first.
      document.kind && isFact(field) && 'required' in field && field.required
        ? { ...field, required: all.slice(0, 1) }
        : field,
    ),
    { name: SOURCE, widget: 'hidden', i18n: true },
  ];

  const kinds = documents.flatMap((document): Collection[] => {
    const { name, label, kind } = document;
    if (!kind) return [];
    return [
      {
        name,
        label,
        label_singular: getLabel(kind.label),
        folder: `${DATA}/{{locale}}/${kind.folder}`,
        format: name as 'yaml',
        i18n: true,
        editor: editor(document),
        sortable_fields: ['title'],
        fields: fields(document),
      },
    ];
  });
  const groups = Object.entries(GROUPS).map(([name, label]): Collection => ({
    name,
    label,
    i18n: true,
    files: documents
      .filter(({ collection }) => collection === name)
      .map((document) => ({
        name: document.name,
        label: document.label,
        file: document.path,
        format: document.name as 'yaml',
        i18n: document.path.includes('{{locale}}'),
        editor: editor(document),
        fields: fields(document),
      })),
  }));

  return {
    load_config_file: false,
    app_title: setup.brand,
    backend: createBackend(setup, origin),
    site_url: setup.siteUrl,
    i18n: { structure: 'multiple_folders', locales: all, initial_locales: shown },
    slug: { encoding: 'ascii', clean_accents: true },
    media_folder: `${DATA}/images`,
    public_folder: '/images',
    asset_collections: [
      {
        name: 'files',
        label: 'Downloads',
        media_folder: `/${DATA}/files`,
        public_folder: '/files',
      },
    ],
    media_libraries: {
      default: {
        config: {
          slugify_filename: true,
          max_file_size: MAX_UPLOAD,
          transformations: { raster_image: PHOTO },
        },
      },
      stock_assets: { providers: [] },
    },
    collections: [...kinds, ...groups],
  };
}
