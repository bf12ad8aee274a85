import CMS from '@sveltia/cms';
import { createRoot } from 'react-dom/client';
import { createChecker } from './check/checker.ts';
import styles from './editor.css?inline';
import { listContentTypes } from './fields/content-types.ts';
import { Changes } from './panels/changes.tsx';
import { createPreview } from './panels/preview.tsx';
import { RedirectOffer } from './panels/redirect-offer.tsx';
import { SiteCheck } from './panels/site-check.tsx';
import publishingStyles from './publishing.css?inline';
import { connectGitHost } from './repository/git-host.ts';
import { watchPublishing } from './repository/publishing.ts';
import { createRepository } from './repository/repository.ts';
import { watchDeletedPages } from './saving/deleted-pages.ts';
import { createSaver } from './saving/saver.ts';
import { createUndo } from './saving/undo.ts';
import type { Setup } from './setup.ts';
import { guardCommands } from './sveltia/commands.ts';
import { buildCmsConfig, createBackend } from './sveltia/config.ts';
import { connectSaving } from './sveltia/connect-saving.ts';
import { readToken, signInLocally } from './sveltia/storage.ts';
import { registerWidgets } from './widgets/register-widgets.ts';

const setup = JSON.parse(document.getElementById('setup')?.textContent ?? '') as Setup;
const types = listContentTypes(setup);
const host = connectGitHost(createBackend(setup, location.origin), readToken);
const repository = createRepository(host);
const checker = createChecker(setup.worker, repository, types);
const publishing = watchPublishing(repository, setup.repository === 'local');
const undo = createUndo(repository, checker, types);

connectSaving(types, repository, createSaver(repository, checker));
registerWidgets(types, repository, checker, setup.siteUrl);
for (const type of types) CMS.registerPreviewTemplate(type.name, createPreview(checker, type));
CMS.registerPreviewStyle(setup.previewStyles);
guardCommands(checker.findUses);

if (setup.repository === 'local') signInLocally();
repository.poll();
void CMS.init({ config: buildCmsConfig(setup, types, location.origin) });

createRoot(document.getElementById('site-check') as Element).render(
  <>
    <style>{styles}</style>
    <style>{publishingStyles}</style>
    <RedirectOffer pages={watchDeletedPages(repository, checker)} />
    <Changes publishing={publishing} checker={checker} undo={undo} />
    <SiteCheck checker={checker} />
  </>,
);
