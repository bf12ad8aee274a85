import { defineProblem, findingAt, type Finding } from '../findings.ts';
import type { TextValue } from '../validate/texts.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import { forEachEntry } from './rule.ts';

const LINK_OR_TAG = /\[[^[\]]+\]\([^()\s]+\)|<(br ?\/?|a href[^<>]+)>/i;
const BOLD = /\*\*\p{L}[^*]*\*\*/u;
const COMMENT = /<!--[^]*-->|%%[^]+%%(?!\w)/;

const commentInText = defineProblem<{ comment: string }>(
  'comment-in-text',
  ({ comment }) =>
    `${comment} would be published, since this field is plain text. Delete it, or move it to a line of its own that starts with #.`,
  ({ comment }) => `${comment} would be published, since this field is plain text. Delete it.`,
);

const markupShows = defineProblem<{ markup: string }>(
  'markup-in-text',
  ({ markup }) =>
    `${markup} shows as typed, since this field is plain text. Links and emphasis work in the "body" of a service, and in the text of a Markdown page.`,
  ({ markup }) =>
    `${markup} shows as typed, since this field is plain text. Links and emphasis work in the field "Text".`,
);

function findMarkup(entry: ResolvedEntry, field: TextValue): Finding[] {
  const { text, path } = field;
  const [comment] = COMMENT.exec(text) ?? [];
  if (comment) return [findingAt(entry, field, commentInText({ comment }))];
  const takesBold = path.includes('detailedDescription');
  const [markup] = LINK_OR_TAG.exec(text) ?? (takesBold ? null : BOLD.exec(text)) ?? [];
  return markup ? [findingAt(entry, field, markupShows({ markup }), 'blocker')] : [];
}

/** Markdown or HTML in a field that is not Markdown. */
export const markupInText = forEachEntry((entry) =>
  entry.texts.flatMap((field) => (field.schema ? findMarkup(entry, field) : [])),
);
