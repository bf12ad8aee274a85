import { applySlugs } from '../../i18n/addresses.ts';
import type { Reference } from '../../schemas/content/fields.ts';
import type { Feature } from '../../schemas/content/privacy.ts';
import { loadDownload } from '../assets/downloads.ts';
import { loadFont } from '../assets/fonts.ts';
import { loadImage } from '../assets/images.ts';
import { insecureImage } from '../assets/problems.ts';
import { inspectKey } from '../assets/public-key.ts';
import type { Problem } from '../findings.ts';
import type { Input } from '../input.ts';
import { findLikelyName } from '../suggest.ts';
import type { Path } from '../values.ts';
import {
  checkLink,
  checkServiceId,
  decodePath,
  encodeLink,
  replaceAlias,
  toOwnPath,
  type Targets,
} from './links.ts';
import { unknownIcon, unknownId, unknownMember } from './problems.ts';
import type { Resolution } from './resolution.ts';
import type { Indexes, LocaleIndex } from './site-index.ts';

/** Twice the width that a page gives each, for a sharp screen. */
const IMAGE_WIDTHS = { article: 1600, other: 800 };

export interface ReferenceContext {
  input: Input;
  siteUrl?: string;
  locale: Indexes<LocaleIndex>;
  /** Of all languages, for a link that is written as a whole address. */
  site: Indexes<Targets>;
  features: Feature[];
}

/** Where a reference stands, which decides how much of a picture or a font is published. */
interface Place {
  path: Path;
  isInArticle: boolean;
}

/** The one rule for every reference: live, held, or a fault because it does not exist. */
function lookUp<Index>(
  value: string,
  { live, all }: Indexes<Index>,
  check: (index: Index) => Problem | undefined,
): Resolution {
  if (!check(live)) return { value };
  const problem = check(all);
  return problem ? { problem } : { isHeld: true };
}

const checkName = (
  name: string,
  names: string[] | undefined,
  report: (likely?: string) => Problem,
) => (!names || names.includes(name) ? undefined : report(findLikelyName(name, names)));

async function attachDownload(value: unknown, name: string, input: Input): Promise<Resolution> {
  const { value: asset, problem } = await loadDownload(input, name);
  return problem ? { problem } : { value, asset };
}

/** Resolves a link as a language writes it, or with `context.site`, as a redirect does. */
export async function resolveLink(
  written: string,
  targets: Indexes<Targets>,
  { input, site, siteUrl }: Pick<ReferenceContext, 'input' | 'site' | 'siteUrl'>,
): Promise<Resolution> {
  // The editor shows a download's path in the repository beside its address.
  const link = written.replace(/^\/src\/data(?=\/files\/)/, '');
  const ownPath = toOwnPath(link, siteUrl);
  const path = ownPath ?? decodePath(link);
  const href = encodeLink(link);
  if (path.startsWith('/files/') && input.files.has(path.slice(1)))
    return attachDownload(href, path.slice('/files/'.length), input);

  // A whole address that the site does not know may be served by something else on its domain.
  const page = ownPath?.replace(/(?<=.)(\/|\.html)$/, '');
  if (page && lookUp(href, site, (index) => checkLink(page, index)).isHeld) return { isHeld: true };
  return lookUp(href, targets, (index) => checkLink(link, index));
}

/** A page gets its links with their slugs, since the browser does not know those of every article. */
async function resolveHref(link: string, context: ReferenceContext): Promise<Resolution> {
  const resolution = await resolveLink(link, context.locale, context);
  if (typeof resolution.value !== 'string') return resolution;
  const { pages, language } = context.locale.live;
  return {
    ...resolution,
    value: applySlugs(replaceAlias(resolution.value, pages), language.slugs),
  };
}

async function resolveImage(written: string, context: ReferenceContext, width: number) {
  // The editor shows this address for a picture, though the site publishes it under another.
  const own = toOwnPath(written, context.siteUrl) ?? '';
  const isOwn = own.startsWith('/images/') && context.input.files.has(own.slice(1));
  const name = (isOwn ? own : written)
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.{0,2}\/)*((src\/data\/)?images\/)?/, '');
  if (/^[a-z]{2,}:/i.test(name)) {
    const url = URL.parse(name);
    if (url?.protocol !== 'https:') return { problem: insecureImage() };
    const { asset, problem } = await resolveLink(url.href, context.locale, context);
    return problem ? { problem } : { value: { src: url.href }, asset };
  }
  const { value, problem } = await loadImage(context.input, name, width);
  return problem ? { problem } : { value: value.picture, asset: value.asset };
}

async function resolveFont(written: string, input: Input, { path }: Place): Promise<Resolution> {
  const name = written.normalize().replace(/^\/?fonts\//, '');
  const { value, problem } = await loadFont(
    input,
    name,
    path.includes('headings') ? 'headings' : 'text',
  );
  return problem ? { problem } : { value: value.font, asset: value.asset };
}

async function resolvePublicKey(place: string, context: ReferenceContext): Promise<Resolution> {
  if (URL.canParse(place)) {
    const { asset, problem } = await resolveLink(place, context.locale, context);
    return problem ? { problem } : { value: { href: place }, asset };
  }
  const name = place.normalize().replace(/^\/?files\//, '');
  const { value: asset, problem } = await loadDownload(context.input, name);
  if (problem) return { problem };
  const key = await inspectKey(asset.bytes);
  return key.problem ? key : { value: { ...key.value, href: encodeURI(asset.address) }, asset };
}

function resolveIcon(name: string, icons: Input['icons']): Resolution {
  const nodes = Object.hasOwn(icons, name) && icons[name];
  return nodes
    ? { value: nodes.map(([, { d }]) => d) }
    : { problem: unknownIcon({ name, likely: findLikelyName(name, Object.keys(icons)) }) };
}

export function resolveReference(
  refersTo: Reference,
  text: string,
  context: ReferenceContext,
  place: Place,
): Resolution | Promise<Resolution> {
  const { input, locale, features } = context;
  const findId = (list: 'categories' | 'questions') =>
    lookUp(text, locale, (index) =>
      checkName(text, index[list], (likely) => unknownId({ id: text, list, likely })),
    );

  switch (refersTo) {
    case 'link':
    case 'menuLink':
    case 'noticeLink':
      return resolveHref(text, context);
    case 'download':
      return attachDownload(text, text.normalize().replace(/^\/?files\//, ''), input);
    case 'image':
      return resolveImage(text, context, IMAGE_WIDTHS[place.isInArticle ? 'article' : 'other']);
    case 'font':
      return resolveFont(text, input, place);
    case 'publicKey':
      return resolvePublicKey(text, context);
    case 'icon':
      return resolveIcon(text, input.icons);
    case 'service':
      return lookUp(text, locale, ({ serviceIds }) => checkServiceId(text, serviceIds));
    case 'category':
      return findId('categories');
    case 'question':
      return findId('questions');
    case 'member':
      return lookUp(text, locale, ({ members }) =>
        checkName(text, members, (likely) => unknownMember({ name: text, likely })),
      );
    case 'feature':
      return features.some((feature) => feature === text) ? { value: text } : { isHeld: true };
    case 'markdown':
      return { value: text };
  }
}
