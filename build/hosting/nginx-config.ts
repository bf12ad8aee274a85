import path from 'node:path';
import { isWildcard } from '../../src/content/resolve/old-addresses.ts';
import type { Redirect } from '../../src/content/resolve/redirects.ts';
import {
  FEED,
  FEED_TYPE,
  HEADERS_FILE,
  LANGUAGE_BASE,
  REDIRECTS_FILE,
  listSpellings,
  withQuery,
  HASHED_FOLDER,
  IMMUTABLE,
  NOT_FOUND_FILE,
  REVALIDATE,
  RESOURCE_POLICY,
  getSecurityHeaders,
  SHARED_FOLDERS,
  TEXT_TYPES,
  TYPES,
  UNKNOWN_TYPE,
  type HostSettings,
} from './rules.ts';

export const NGINX_CONFIG_START = '# Written by the build.';

/** The file lies beside the site's folder, so that no host serves it. */
export function getNginxConfigPath(siteDir: string): string {
  return `${path.resolve(siteDir)}.nginx.conf`;
}

/** Only `$` needs escaping, as nginx's variable sign: the content check refuses quotes and backslashes. */
function buildRedirectRules(redirect: Redirect): string[] {
  const target = withQuery(redirect.to.replaceAll('$', '%24'), '$is_args$args');
  return listSpellings(redirect).map((old) => {
    const location = isWildcard(old) ? `^~ "${old.slice(0, -1)}"` : `= "${old}"`;
    return `location ${location} { return 301 "${target}"; }`;
  });
}

/** Directives for a `server` block. Only new settings and slugs change them, and need a reload. */
export function buildNginxConfig(redirects: Redirect[], hsts?: HostSettings['hsts']): string {
  const headers = Object.entries({
    ...getSecurityHeaders(hsts),
    [RESOURCE_POLICY]: '$resource_policy',
    'Cache-Control': '$cache_control',
  });
  const types = Object.entries(TYPES);
  // nginx always counts HTML among these, and warns when it is named.
  const textTypes = [...Object.values(TEXT_TYPES), FEED_TYPE].filter(
    (type) => type !== 'text/html',
  );

  return `${NGINX_CONFIG_START} Include it in a server block that sets listen, server_name and root.
# Reload nginx when this file changes, as it does with a slug, and with redirects and hsts in site.yaml.

server_tokens off;
absolute_redirect off;

types_hash_max_size 4096;
types_hash_bucket_size 256;
types {
${types.map(([extension, type]) => `  ${type} ${extension};`).join('\n')}
}
default_type ${UNKNOWN_TYPE};
charset utf-8;
charset_types ${textTypes.join(' ')};

gzip on;
gzip_vary on;
gzip_comp_level 6;
gzip_types ${textTypes.join(' ')};

# An add_header in a location would drop all of these, so what varies goes through a variable.
set $resource_policy same-origin;
if ($uri ~ "^(${SHARED_FOLDERS.join('|')})") { set $resource_policy cross-origin; }
set $cache_control "${REVALIDATE}";
${headers.map(([name, value]) => `add_header ${name} "${value}" always;`).join('\n')}

set $language_base "";
if ($uri ~ "^(${LANGUAGE_BASE})/") { set $language_base $1; }
error_page 404 @not_found;
location @not_found {
  set $cache_control "${REVALIDATE}";
  try_files $language_base${NOT_FOUND_FILE} ${NOT_FOUND_FILE} =404;
}

# nginx would serve a page at these addresses, where it cannot hydrate.
if ($request_uri ~ "^[^?]*//") { return 404; }
location ~ ^(/index|(${LANGUAGE_BASE})?/404([.]html)?)/?$ { return 404; }

location = ${HEADERS_FILE} { return 404; }
location = ${REDIRECTS_FILE} { return 404; }

location = / { try_files /index.html =404; }
location = /index.html { return 301 /$is_args$args; }

location ~ ^(?<page>[\\w/-]+)(\\.html|/)$ {
  if (-f $document_root$page.html) { return 301 $page$is_args$args; }
  return 404;
}

location ~ ${FEED.source} {
  types { ${FEED_TYPE} xml; }
  try_files $uri =404;
}

location ${HASHED_FOLDER} {
  set $cache_control "${IMMUTABLE}";
  try_files $uri =404;
}

location / { try_files $uri.html $uri =404; }

${redirects.flatMap(buildRedirectRules).join('\n')}
`;
}
