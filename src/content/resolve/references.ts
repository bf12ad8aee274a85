import type { Reference } from '../../schemas/content/fields.ts';
import type { Input } from '../input.ts';
import { findByName } from '../load/source.ts';
import { suggest } from '../suggest.ts';
import type { Entry } from '../validate/validate-file.ts';
import { listIds } from '../values.ts';
import type { ImageResolver } from './images.ts';
import { resolveLink, unknownService, type Targets } from './links.ts';
import { resolvePublicKey } from './public-key.ts';
import type { Resolution } from './resolution.ts';

type Resolver = (text: string) => Resolution<unknown> | Promise<Resolution<unknown>>;
export type Resolvers = Partial<Record<Reference, Resolver>>;

/** While the ids are unknown, since their file cannot be read, any will do. */
const oneOf =
  (ids: string[] | undefined, explain: (id: string, ids: string[]) => string): Resolver =>
  (id) =>
    !ids || ids.includes(id) ? { value: id } : { error: explain(id, ids) };

const unknownMember = (name: string, names: string[]): string =>
  `pages/team.yaml has nobody named "${name}". ${suggest(name, names, 'Add the person there, or remove this line.')}`;

function resolveIcon(name: string, icons: Input['icons']): Resolution<string[]> {
  const nodes = Object.hasOwn(icons, name) && icons[name];
  if (nodes) return { value: nodes.map(([, { d }]) => d) };
  const otherwise = 'Pick an outline icon at https://tabler.io/icons.';
  return { error: `There is no icon "${name}". ${suggest(name, Object.keys(icons), otherwise)}` };
}

/** What each kind of reference may name, in the language of these entries. */
export function resolversFor(
  entries: Entry[],
  targets: Targets,
  image: ImageResolver,
  input: Input,
): Resolvers {
  function idIn(name: string): Resolver {
    const list = findByName(entries, name);
    return oneOf(
      list ? listIds(list.data) : [],
      (id, ids) =>
        `${name}.yaml has no id "${id}". ${suggest(id, ids, 'Add it there, or use one that it has.')}`,
    );
  }
  const team = findByName(entries, 'pages/team');
  const members = team?.texts.flatMap(({ path, text }) => (path.at(-1) === 'name' ? text : []));
  const link: Resolver = (text) => resolveLink(text, targets);
  return {
    icon: (name) => resolveIcon(name, input.icons),
    publicKey: (place) => resolvePublicKey(place, input, targets.downloads),
    image,
    link,
    menuLink: link,
    // It is left out in a language that lacks the page. A rule reports one that all lack.
    noticeLink: (text) => ({ value: resolveLink(text, targets).value }),
    service: oneOf(targets.serviceIds, unknownService),
    category: idIn('categories'),
    question: idIn('questions'),
    member: oneOf(team && !team.anchors ? undefined : (members ?? []), unknownMember),
  };
}
