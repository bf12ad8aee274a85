import * as z from 'zod';
import { text } from './fields.ts';

/** Requires HTTPS, except on localhost, since requests carry the access token. */
const GITEA_URL = /^(https:\/\/[\w.-]+|http:\/\/localhost)(:\d+)?(\/[\w.-]+)*\/?$/;

/** Publishes the editor at /admin. */
export const editorSettings = z
  .strictObject({
    host: z.enum(['github', 'gitea']),
    repository: text.regex(/^[\w.-]+\/[\w.-]+$/, 'Write its owner and name, such as company/site'),
    branch: text.optional().meta({ hint: "Leave it empty for the repository's main branch." }),
    url: text
      .regex(GITEA_URL, 'Write an address such as https://git.company.dk')
      .optional()
      .meta({ title: 'Address of Gitea', hint: 'Leave it empty for GitHub.' }),
  })
  .refine(({ host, url }) => (host === 'gitea') === Boolean(url), {
    path: ['url'],
    error: 'Only Gitea takes an address',
  })
  .meta({ title: 'Editor on the site', hint: 'Publishes this editor at /admin.' });

export type EditorSettings = z.infer<typeof editorSettings>;
