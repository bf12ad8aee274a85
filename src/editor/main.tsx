import CMS, { type ApiEntry } from '@sveltia/cms';
import { createRoot } from 'react-dom/client';
import { createBackend, buildCmsConfig } from './config.ts';
import { documentAt, listDocuments } from './documents.ts';
import { toDraft } from './draft.ts';
import styles from './editor.css?inline';
import { fromFile, SOURCE, toFile } from './file-format.ts';
import { toNote } from './findings.ts';
import { createPreview } from './preview.tsx';
import { newErrors } from './save.ts';
import { ACCOUNT, readSavedFiles } from './saved-files.ts';
import type { Setup } from './setup.ts';
import { SiteCheck } from './site-check.tsx';
import { Site } from './site.ts';
import { registerWidgets } from './widgets.tsx';

const LOOK_FOR_CHANGES = 1000;

const setup = JSON.parse(window.document.getElementById('setup')?.textContent ?? '') as Setup;
const { all: languages } = setup.languages;
const [first = ''] = languages;
const backend = createBackend(setup, location.origin);
const documents = listDocuments(setup);
const site = new Site(setup.worker);

async function refresh(): Promise<void> {
  const files = await readSavedFiles(backend);
  if (Object.keys(files).length > 0) await site.update(files);
}

let watcher: number | undefined;

for (const document of documents) {
  CMS.registerCustomFormat(document.name, document.path.replace(/.*\./, ''), {
    fromFile(text) {
      // Only now is there a store to read.
      watcher ??= window.setInterval(refresh, LOOK_FOR_CHANGES);
      return fromFile(document, text);
    },
    toFile: (values) => toFile(document, values),
  });
  CMS.registerPreviewTemplate(document.name, createPreview(site, documents, document, first));
}

CMS.registerEventListener({
  name: 'preSave',
  async handler({ entry: map }) {
    const entry = map.toJS() as ApiEntry;
    const { document } = documentAt(documents, entry.path) ?? {};
    if (!document) return map;
    await refresh();
    const draft = toDraft(document, entry, first, first);
    const { errors, files } = await newErrors(site, document, entry.slug, draft, languages);
    const notes = errors.map((error) => toNote(error, documents, files));
    if (notes[0]) {
      postMessage({ type: 'highlight-editor-field', payload: notes[0].field }, location.origin);
      const message = notes.map(({ place, message }) => `${place}: ${message}`).join('\n');
      // Sveltia shows the cause of an error by this name, and of no other.
      throw new Error('saving_failed', { cause: new Error(`Mend this first:\n${message}`) });
    }
    // Sveltia keeps these values as the saved entry, so they must hold the file's new text.
    const saved = Object.fromEntries(
      Object.entries(draft).map(([code, values]) => [
        code,
        { data: { ...values, [SOURCE]: toFile(document, values).trim() } },
      ]),
    );
    return map.set('data', saved[first]?.data ?? {}).set('i18n', saved);
  },
});

CMS.registerPreviewStyle(setup.previewStyles);
registerWidgets(site, documents);

// The local folder needs no account, but Sveltia asks for one unless it remembers a token.
if (setup.repository === 'local')
  localStorage.setItem(ACCOUNT, JSON.stringify({ backendName: 'gitea', token: 'local' }));

void CMS.init({ config: buildCmsConfig(setup, documents, location.origin) });

createRoot(window.document.getElementById('site-check') as Element).render(
  <>
    <style>{styles}</style>
    <SiteCheck site={site} documents={documents} />
  </>,
);
