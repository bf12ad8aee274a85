import { createElement, type ReactNode } from 'react';
import type { MarkdownNode } from '~/schemas/content/markdown';
import { RunningText } from '../running-text';
import { SiteLink } from '../site-link';
import classes from './markdown.module.css';

const hasLink = (node: MarkdownNode): boolean =>
  typeof node !== 'string' && (node[0] === 'a' || (node.slice(2) as MarkdownNode[]).some(hasLink));

function draw(node: MarkdownNode, key: number, asTyped = false): ReactNode {
  if (typeof node === 'string') return asTyped ? node : <RunningText key={key}>{node}</RunningText>;
  const [tag, props, ...nodes] = node;
  // A heading links to itself, unless it holds a link already.
  const isAnchor = Boolean(props.id) && !nodes.some(hasLink);
  const isClosed = asTyped || isAnchor || tag === 'a' || tag === 'code';
  const children = nodes.map((child, index) => draw(child, index, isClosed));

  if (tag === 'a') {
    return (
      <SiteLink key={key} href={String(props.href)}>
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
  // A wide table scrolls by itself, so the keyboard must be able to reach it.
  if (tag === 'table') {
    return createElement(
      'div',
      { key, tabIndex: 0, className: classes.scroller },
      <table>{children}</table>,
    );
  }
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
  return <div className={classes.markdown}>{nodes.map((node, index) => draw(node, index))}</div>;
}
