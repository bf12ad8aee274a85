import { selectAll } from './dom.ts';

const UNPUBLISHED = [
  // Tracked deletions, in Word and in Word for the web.
  'del, .msoDel, .TrackChangeTextDeletion',
  // Word's comments, and their marks in the text. The comments of HTML are dropped later.
  '[style*="mso-element:comment"], .MsoCommentReference, .msocomanchor',
  '[hidden], [style*="mso-hide:all"], .screen-reader-text',
  'style, script, noscript, template, input, select, textarea',
].join();

const isHidden = ({ style }: { style?: CSSStyleDeclaration }): boolean =>
  style?.display === 'none' || style?.visibility === 'hidden';

/** Removes what the writer does not see as a part of the text. */
export function removeUnpublished(page: Document): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    selectAll(page, 'style')
      .map(({ textContent }) => textContent)
      .join('\n'),
  );
  const hidingRules = ([...sheet.cssRules] as CSSStyleRule[]).filter(isHidden);
  const hidden = [
    ...selectAll(page.body, UNPUBLISHED),
    ...selectAll(page.body, '[style]').filter(isHidden),
    ...hidingRules.flatMap(({ selectorText }) => selectAll(page.body, selectorText)),
  ];
  for (const element of hidden) element.remove();
}
