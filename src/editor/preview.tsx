import type { ApiEntry, CustomPreviewTemplateProps } from '@sveltia/cms';
import { Component, type ReactNode } from 'react';
import { filterBySeverity } from '../content/findings.ts';
import { fillPath, type Document } from './documents.ts';
import { toDraft, type Draft } from './draft.ts';
import { toNote } from './findings.ts';
import { IMAGES } from './leaf-controls.ts';
import { filesWith, slugFor } from './save.ts';
import { UNLOADED, type Site } from './site.ts';

const TYPING_PAUSE = 250;

/** A picture that is not saved yet has an address of the browser's, which ends in an id. */
const UNSAVED = /blob:[^\s")]+\/([\w-]+)/g;

const NOTE = { position: 'fixed', inset: '0 0 auto', zIndex: 1000, padding: 12 } as const;

type Props = CustomPreviewTemplateProps;
type Asset = { url: string; toBase64: () => Promise<string> };

/** Gives the frame's own `html` and `body` what the page's have, and returns the rest. */
function adopt(html: string, frame: Props['document']): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const part of ['documentElement', 'body'] as const)
    for (const { name, value } of page[part].attributes) frame[part].setAttribute(name, value);
  const styles = [...page.head.querySelectorAll('style')].map(({ outerHTML }) => outerHTML);
  return styles.join('') + page.body.innerHTML;
}

/** Sveltia renders a preview with its own copy of React, in which our hooks would not work. */
export const createPreview = (
  site: Site,
  documents: Document[],
  document: Document,
  first: string,
) =>
  class Preview extends Component<Props, { html: string; notes: string[] }> {
    state = { html: '', notes: [] };
    timer?: number;
    last = Promise.resolve();

    componentDidMount = () => this.schedule();
    componentWillUnmount = () => clearTimeout(this.timer);
    componentDidUpdate = ({ entry }: Props) => entry.equals(this.props.entry) || this.schedule();

    schedule(): void {
      clearTimeout(this.timer);
      const fail = (error: unknown) => this.setState({ notes: [String(error)] });
      const run = () => (this.last = this.last.then(() => this.refresh()).catch(fail));
      this.timer = window.setTimeout(run, TYPING_PAUSE);
    }

    async load(name: string): Promise<void> {
      const asset = () => this.props.getAsset(IMAGES + name) as Asset | undefined;
      // A saved picture has an address of the browser's once it has been read.
      await asset()
        ?.toBase64()
        .catch(() => undefined);
      const src = asset()?.url ?? `blob:${location.origin}/${name}`;
      const image = Object.assign(new Image(), { src });
      await image.decode().catch(() => undefined);
      site.pictures[name] = { src, width: image.width || 1, height: image.height || 1 };
    }

    async refresh(): Promise<void> {
      const entry = this.props.entry.toJS() as ApiEntry;
      const { lang } = this.props.document.documentElement;
      const code = document.path.includes('{{locale}}') ? lang.slice(0, 2) : first;
      const slug = slugFor(entry);
      const typed = JSON.stringify(toDraft(document, entry, code, first));
      const { [code]: values = {} } = JSON.parse(typed.replace(UNSAVED, `${IMAGES}$1`)) as Draft;
      const files = filesWith(site.files, document, slug, { [code]: values }, true);
      const path = fillPath(document.address ?? '', code, slug);

      const { html, findings } = await site.ask({ files, withDrafts: true, page: { code, path } });
      const unloaded = new Set(html?.match(new RegExp(`(?<=src="${UNLOADED})[^"]+`, 'g')));
      if (unloaded.size > 0) {
        await Promise.all([...unloaded].map((name) => this.load(decodeURIComponent(name))));
        return this.refresh();
      }
      const notes = filterBySeverity(findings, 'error')
        .map((finding) => toNote(finding, documents, files))
        .map(({ place, message }) => `${place}: ${message}`);
      if (!html && notes.length === 0) notes.push('The site does not show this page at present.');
      this.setState({ notes, html: html ? adopt(html, this.props.document) : this.state.html });
    }

    render(): ReactNode {
      const { html, notes } = this.state;
      return (
        <>
          {/* Its links and forms would leave the editor. */}
          <div
            style={{ display: 'contents' }}
            onClickCapture={(event) => event.preventDefault()}
            dangerouslySetInnerHTML={{ __html: html }}
          />
          {notes.length > 0 && (
            <div
              role="status"
              style={{ ...NOTE, background: '#fff3cd', color: '#222', fontFamily: 'sans-serif' }}
            >
              {notes.slice(0, 3).map((note) => (
                <div key={note}>{note}</div>
              ))}
            </div>
          )}
        </>
      );
    }
  };
