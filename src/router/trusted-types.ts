declare const trustedTypes: { createPolicy: (name: string, rules: object) => void } | undefined;

/**
 * React sets `innerHTML` to make a script element, and to fill styles and structured data. This
 * passes exactly those: its fixed empty script, and text without a tag.
 */
export const createHTML = (html: string): string | null =>
  html === '<script></script>' || !html.includes('<') ? html : null;

export function registerTrustedTypes(): void {
  if (typeof trustedTypes !== 'undefined') trustedTypes.createPolicy('default', { createHTML });
}
