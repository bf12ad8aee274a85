import type { ApiEntry, CustomPreviewTemplateProps } from '@sveltia/cms';
import morphdom from 'morphdom';
import { Component, createRef, type ReactNode } from 'react';
import { slugify } from '../../content/slug.ts';
import type { Checker } from '../check/checker.ts';
import { describeFinding } from '../check/describe-finding.ts';
import { IMAGES } from '../fields/bind-leaf.ts';
import { fillPath, isLocalised, type ContentType } from '../fields/content-types.ts';
import { applyEdits } from '../files/entry-forms.ts';
import { patchFile } from '../files/file-text.ts';
import { DATA } from '../setup.ts';
import { toFields } from '../values.ts';

const TYPING_PAUSE = 250;

/** A picture that is not saved yet has an address of the browser's, which ends in an id. */
const UNSAVED = /blob:[^\s")]+\/([\w-]+)/g;

const NOTE = { position: 'fixed', inset: '0 0 auto', zIndex: 1000, padding: 12 } as const;

type Props = CustomPreviewTemplateProps;

/** Shows a page in the frame. Only what differs is touched, which spares a new layout of it all. */
function showPage(html: string, container: HTMLElement): void {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const part of ['documentElement', 'body'] as const)
    for (const { name, value } of page[part].attributes) {
      const element = container.ownerDocument[part];
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
  for (const script of page.querySelectorAll('script')) script.remove();
  const next = page.createElement('div');
  next.append(...page.head.querySelectorAll('style'), ...page.body.childNodes);
  morphdom(container, next, {
    childrenOnly: true,
    onBeforeElUpdated: (old, updated) => !old.isEqualNode(updated),
  });
}

/** A class, since Sveltia renders it with its own copy of React, in which our hooks would not work. */
export const createPreview = (checker: Checker, type: ContentType) =>
  class Preview extends Component<Props, { notes: string[] }> {
    state = { notes: [] };
    page = createRef<HTMLDivElement>();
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

    async refresh(): Promise<void> {
      const entry = this.props.entry.toJS() as ApiEntry;
      const { lang } = this.props.document.documentElement;
      const code = isLocalised(type) ? lang.slice(0, 2) : (type.languages[0] ?? '');
      const slug = entry.slug || slugify(String(entry.data.title ?? '')) || 'new';
      const uploads: Record<string, string> = {};
      const typed = JSON.stringify(entry.data).replace(UNSAVED, (address, id: string) => {
        uploads[DATA + IMAGES + id] = address;
        return IMAGES + id;
      });
      const form = toFields(JSON.parse(typed));
      const data = type.binding.withExamples(applyEdits(type, code, form));
      const [file, text] = [fillPath(type.path, code, slug), patchFile(type, '', toFields(data))];

      const { html, errors } = await checker.preview(
        { texts: { [file]: text }, uploads },
        { code, file, path: fillPath(type.address ?? '', code, slug) },
      );
      const notes = errors
        .map((error) =>
          error.file === file
            ? describeFinding(error, { type, code, slug, text, form })
            : checker.describe(error),
        )
        .map(({ place, message }) => `${place}: ${message}`);
      if (!html && notes.length === 0) notes.push('The site does not show this page at present.');
      if (html && this.page.current) showPage(html, this.page.current);
      this.setState({ notes });
    }

    render(): ReactNode {
      const { notes } = this.state;
      return (
        <>
          {/* Its links and forms would leave the editor. */}
          <div
            ref={this.page}
            style={{ display: 'contents' }}
            onClickCapture={(event) => event.preventDefault()}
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
