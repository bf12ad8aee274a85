import { defineProblem, type Problem } from '../findings.ts';
import { suggest } from '../suggest.ts';

type Likely = { likely?: string };

export const badLink = defineProblem<{ link: string; advice: string }>(
  'bad-link',
  ({ advice }) => advice,
  ({ link, advice }) => `The link "${link}" does not work. ${advice}`,
);

export const unknownPage = defineProblem<Likely & { path: string }>(
  'unknown-page',
  ({ path, likely }) =>
    `There is no page "${path}". ${suggest(likely, 'Remove the link, or write the address of a page that this language has.')}`,
);

export const unknownAnchor = defineProblem<
  Likely & { path: string; anchor: string; anchors: string[] }
>(
  'unknown-anchor',
  ({ path, anchor, anchors, likely }) =>
    `${path} has no "${anchor}". ${suggest(likely, anchors.length > 0 ? `Use one of: ${anchors.join(' ')}` : 'Remove that part.')}`,
);

export const deadMenuLink = defineProblem<{ cause: Problem }>(
  'dead-menu-link',
  ({ cause }) => `This link is left out of the menu. ${cause.message}`,
  ({ cause }) => `This link is left out of the menu. ${cause.editorMessage}`,
);

export const unknownService = defineProblem<Likely & { id: string }>(
  'unknown-service',
  ({ id, likely }) =>
    `There is no service "${id}". ${suggest(likely, 'Write the name of a file in services, without .yaml.')}`,
  ({ id }) => `There is no service "${id}". Pick another, or remove it.`,
);

/** The link is well formed, but what it leads to is not there, as after a page is deleted. */
export const isMissingTarget = ({ code }: Problem): boolean =>
  /^unknown-(page|anchor|service)$/.test(code);

export const unknownId = defineProblem<Likely & { id: string; list: 'categories' | 'questions' }>(
  'unknown-id',
  ({ list, id, likely }) =>
    `${list}.yaml has no id "${id}". ${suggest(likely, 'Add it there, or use one that it has.')}`,
  ({ list, id }) => `"${id}" is not among the ${list}. Pick another, or add it under Settings.`,
);

export const unknownMember = defineProblem<Likely & { name: string }>(
  'unknown-member',
  ({ name, likely }) =>
    `pages/team.yaml has nobody named "${name}". ${suggest(likely, 'Add the person there, or remove this line.')}`,
  ({ name }) => `The Team page has nobody named "${name}". Add the person there, or pick another.`,
);

export const unknownIcon = defineProblem<Likely & { name: string }>(
  'unknown-icon',
  ({ name, likely }) =>
    `There is no icon "${name}". ${suggest(likely, 'Pick an outline icon at https://tabler.io/icons.')}`,
  ({ name }) => `There is no icon "${name}". Pick one of those shown.`,
);

export const missingTranslation = defineProblem<{ code: string }>(
  'missing-translation',
  ({ code }) => `Add "${code}:" and the text in that language.`,
  ({ code }) => `Add the text in ${new Intl.DisplayNames('en', { type: 'language' }).of(code)}.`,
);

const AS_CODE = 'In Markdown, backticks show it as it is.';

export const unknownPlaceholder = defineProblem<Likely & { typed: string; known: string[] }>(
  'unknown-placeholder',
  ({ typed, likely, known }) =>
    `Unknown placeholder ${typed}. ${suggest(likely, known.length > 0 ? `Use one of: ${known.join(' ')}. ${AS_CODE}` : AS_CODE)}`,
);

export const missingSetting = defineProblem<{ typed: string; setting: string; label: string }>(
  'missing-setting',
  ({ typed, setting }) => `${typed} needs ${setting} in site.yaml. Add that, or rewrite this.`,
  ({ typed, label }) =>
    `${typed} needs ${label} under Settings › Company. Fill that in, or rewrite this.`,
);

export const blankSetting = defineProblem<{ setting: string; example: string }>(
  'blank-setting',
  ({ setting, example }) => `The site's texts need ${setting}. Add it, such as "${example}".`,
  ({ example }) => `The site's texts state this. Fill it in, such as "${example}".`,
);
