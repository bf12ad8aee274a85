import type { CmsConfig, Collection, Field } from '@sveltia/cms';
import { isLocalised, type ContentType } from '../fields/content-types.ts';
import { getLabel } from '../fields/labels.ts';
import { ORIGIN } from '../files/entry-forms.ts';
import { DATA, GITHUB_API, LOCAL_REPOSITORY, type Setup } from '../setup.ts';
import { configureList, LIST_FIELDS } from './entry-list.ts';

const GROUPS = { pages: 'Designed pages', settings: 'Settings', wording: 'Standard wording' };

/** Twice as wide as a page shows, and as tall as WebP allows. Encoding a photo again also leaves its location behind. */
const PHOTO = { format: 'webp', quality: 85, width: 1600, height: 16383 } as const;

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
  };
}

/** Sveltia's configuration, from the schemas and the kinds of content. */
export function buildCmsConfig(setup: Setup, types: ContentType[], origin: string): CmsConfig {
  const { shown, all } = setup.languages;
  const editor = ({ address }: ContentType) => ({ preview: Boolean(address) });
  const fields = ({ name, binding }: ContentType) =>
    [
      {
        name: ORIGIN,
        label: 'Notice',
        widget: 'origin',
        i18n: true,
        required: false,
        contentType: name,
      },
      ...(binding.config.fields ?? []),
    ] as Field[];

  const kinds = types.flatMap((type): Collection[] => {
    const { name, label, kind } = type;
    if (!kind) return [];
    return [
      {
        name,
        label,
        label_singular: getLabel(kind.label),
        folder: `${DATA}/{{locale}}/${kind.folder}`,
        format: name as 'yaml',
        i18n: true,
        editor: editor(type),
        fields: [...fields(type), ...LIST_FIELDS],
        thumbnail: false,
        ...configureList(type),
      } as Collection,
    ];
  });
  const groups = Object.entries(GROUPS).map(([name, label]): Collection => ({
    name,
    label,
    i18n: true,
    files: types
      .filter(({ collection }) => collection === name)
      .map((type) => ({
        name: type.name,
        label: type.label,
        file: type.path,
        format: type.name as 'yaml',
        i18n: isLocalised(type),
        editor: editor(type),
        fields: fields(type),
      })),
  }));

  return {
    load_config_file: false,
    app_title: setup.brand,
    backend: createBackend(setup, origin),
    // Assets shows each file's address under this one, and that address must work as a link.
    site_url: setup.publicUrl,
    display_url: setup.siteUrl,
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
      { name: 'fonts', label: 'Fonts', media_folder: `/${DATA}/fonts`, public_folder: '/fonts' },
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
