import { createHash } from 'node:crypto';
import type { HTMLElement } from 'node-html-parser';

/** The origins of external images. Every page allows them all, since navigation keeps its policy. */
export function listImageOrigins(content: unknown): string[] {
  const origins = new Set<string>();
  JSON.stringify(content, (key, value: unknown) => {
    const isExternal = key === 'src' && typeof value === 'string' && /^https:/i.test(value);
    if (isExternal) origins.add(new URL(value).origin);
    return value;
  });
  // An address may hold characters that would end the directive.
  return [...origins].filter((origin) => /^https:\/\/[\w.:-]+$/.test(origin)).sort();
}

/** The other origins that a page may contact. */
export interface ThirdParties {
  images: string[];
  /** The address of the service that counts visits. */
  analytics?: string;
}

export function buildContentSecurityPolicy(
  page: HTMLElement,
  { images, analytics }: ThirdParties,
): string {
  const hashes = page
    .querySelectorAll('script:not([type]), script[type=module]')
    .map((script) => `'sha256-${createHash('sha256').update(script.rawText).digest('base64')}'`);

  return [
    // With 'none', Firefox would block prefetching.
    "default-src 'self'",
    "object-src 'none'",
    "frame-src 'none'",
    ["script-src 'self'", ...new Set(hashes)].join(' '),
    // Mantine styles its components through attributes.
    "style-src 'self' 'unsafe-inline'",
    ["img-src 'self'", ...images].join(' '),
    ...(analytics ? [`connect-src 'self' ${new URL(analytics).origin}`] : []),
    "form-action 'none'",
    "base-uri 'none'",
    "require-trusted-types-for 'script'",
    'trusted-types default',
  ].join('; ');
}
