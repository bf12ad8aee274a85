import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { field, fill, openEntry, pane, showDanish } from './editor-journey';

const read = (ending) => readFileSync(`test/fixtures/clipboard/libreoffice.${ending}`, 'utf8');

/** What Chromium gave a page when a document was copied in LibreOffice Writer 7.4. */
export const LIBREOFFICE = {
  'text/html': read('html'),
  'text/plain': read('txt'),
  'text/rtf': read('rtf'),
};

/** Its Markdown, but for the picture's address. */
export const pastedMarkdown = (picture) => `## Before the test

Agree on **the scope** and *the dates*, as [OWASP](https://owasp.org/) advises. Keep all logs.[^1]

- Servers
  1. Mail
  2. Files in \`C:\\Logs\\_old\`
- Laptops

### Findings

| Finding | Risk |
| - | - |
| Weak password<br>No lockout | High |

> Test what you depend on.

Run \`whoami\` first.

\`\`\`
if (ready) {
  scan();
}
\`\`\`

![A map of the network](${picture})

[^1]: For a year.`;

export const markdownBox = async (scope) => (await field(scope, 'Text')).getByRole('textbox');

/** A page cannot put RTF on the real clipboard, so the event is made here. */
async function paste(box, clipboard) {
  await box.focus();
  await box.evaluate((area, flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, data] of Object.entries(flavours)) clipboardData.setData(type, data);
    const options = { clipboardData, bubbles: true, cancelable: true };
    area.dispatchEvent(new ClipboardEvent('paste', options));
  }, clipboard);
}

/** Fills in a new article in both languages, with one paste as its English text. It is not saved. */
export async function pasteArticle(page, title = 'Pasted report') {
  await openEntry(page, 'Insights');
  const en = pane(page, 'en');
  await fill(en, 'Title', title);
  await fill(en, 'Description', 'From a word processor.');
  const box = await markdownBox(en);
  await paste(box, LIBREOFFICE);
  await expect(box).toHaveValue(/blob:/);
  await fill(en, 'Date', '2025-03-05');
  const da = await showDanish(page);
  await fill(da, 'Title', 'Indsat rapport');
  await fill(da, 'Description', 'Fra et tekstprogram.');
  await fill(da, 'Text', 'Se den engelske.');
}
