import { createElement, Fragment, type ReactNode } from 'react';
import type { MarkdownNode } from '~/schemas/content/plain-text';
import { toPlainText } from '~/schemas/content/plain-text';
import { RunningText } from '../running-text';
import { SiteLink } from '../site-link';
import classes from './markdown.module.css';
import tableClasses from './table.module.css';

const listChildren = (node?: MarkdownNode): MarkdownNode[] =>
  Array.isArray(node) ? (node.slice(2) as MarkdownNode[]) : [];

const hasLink = (node: MarkdownNode): boolean =>
  typeof node !== 'string' && (node[0] === 'a' || listChildren(node).some(hasLink));

/** Gives each cell its column's heading, which a narrow screen shows in place of the top row. */
function addCellLabels(node: MarkdownNode, headings: string[], column: number): MarkdownNode {
  if (typeof node === 'string') return node;
  const [tag, props, ...children] = node;
  return tag === 'td'
    ? [tag, { ...props, 'data-label': headings[column] || undefined }, ...children]
    : [tag, props, ...children.map((child, index) => addCellLabels(child, headings, index))];
}

function renderTable(parts: MarkdownNode[], key: number): ReactNode {
  const headings = listChildren(listChildren(parts[0])[0]).map((cell) =>
    toPlainText([cell]).trim(),
  );
  const stacking = headings.length > 2 ? tableClasses.stacking : '';
  // A wide table scrolls by itself, so the keyboard must be able to reach it.
  return createElement(
    'div',
    { key, tabIndex: 0, className: `${classes.scroller} ${stacking}` },
    <table>
      {parts.map((part, index) => renderNode(addCellLabels(part, headings, 0), index))}
    </table>,
  );
}

/** Lets a path or a CVSS vector wrap after a slash, and not in the middle of a word. */
const renderCode = (code: string): ReactNode =>
  code.split('/').map((part, index) => (
    <Fragment key={index}>
      {index > 0 && '/'}
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));

function renderNode(node: MarkdownNode, key: number, asTyped = false): ReactNode {
  if (typeof node === 'string') return asTyped ? node : <RunningText key={key}>{node}</RunningText>;
  const [tag, props, ...nodes] = node;
  if (tag === 'table') return renderTable(nodes, key);
  if (tag === 'code') return <code key={key}>{renderCode(toPlainText(nodes))}</code>;
  // A heading links to itself, unless it holds a link already.
  const isAnchor = /^h\d$/.test(tag) && !nodes.some(hasLink);
  const isClosed = asTyped || isAnchor || tag === 'a';
  const children = nodes.map((child, index) => renderNode(child, index, isClosed));

  if (tag === 'a') {
    return (
      <SiteLink key={key} {...props} href={String(props.href)}>
        {children}
      </SiteLink>
    );
  }
  if (tag === 'img') return <img key={key} alt="" loading="lazy" {...props} />;
  if (tag === 'pre')
    return (
      <pre key={key} data-surface="night" translate="no">
        {children}
      </pre>
    );
  if (isAnchor) {
    return createElement(
      tag,
      { key, ...props },
      <SiteLink href={`#${props.id}`}>{children}</SiteLink>,
    );
  }
  return createElement(tag, { key, ...props }, ...children);
}

/** Text that was parsed when the site was built. */
export function Markdown({ nodes }: { nodes: MarkdownNode[] }): ReactNode {
  return (
    <div className={classes.markdown}>{nodes.map((node, index) => renderNode(node, index))}</div>
  );
}
