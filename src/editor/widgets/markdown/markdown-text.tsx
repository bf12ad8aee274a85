import type { CustomFieldControlProps } from '@sveltia/cms';
import type { PhrasingContent } from 'mdast';
import { Component, createRef, type ReactNode, type SyntheticEvent } from 'react';
import { slugify } from '../../../content/slug.ts';
import type { Checker } from '../../check/checker.ts';
import { convertPasted, toDescription } from '../../paste/convert.ts';
import { printMarkdown } from '../../paste/print.ts';
import { readClipboard, type Pasted } from '../../paste/read-clipboard.ts';
import type { UploadDownload } from '../../saving/upload-download.ts';
import { toFields } from '../../values.ts';
import type { Validity } from '../checked-input.tsx';
import { askDescriptions } from './ask-descriptions.tsx';
import { askLink } from './ask-link.tsx';
import { applyEdit, insertBlock, insertInline, isInCode } from './edits.ts';
import type { Edit, TextState } from './edits.ts';
import { FORMATTING, runShortcut, Toolbar, type Command } from './toolbar.tsx';

const readText = (value: unknown): string => String(toFields(value).text ?? '');

const printInline = (node: PhrasingContent): string =>
  printMarkdown({ type: 'root', children: [{ type: 'paragraph', children: [node] }] });

const findNextFootnote = (text: string): number =>
  Math.max(0, ...(text.match(/(?<=\[\^)\d+/g) ?? []).map(Number)) + 1;

/** Sveltia would save two new pictures of the same name as one file. */
const namePicture = ({ type }: Blob, description: string): string =>
  `${slugify(description.slice(0, 40))}-${crypto.randomUUID().slice(0, 4)}.${/\/(\w+)/.exec(type)?.[1]}`;

/** Markdown as plain text. Sveltia's rich text would rewrite it, and garble backslashes in code. */
export const createMarkdownText = (checker: Checker, uploadDownload: UploadDownload) =>
  class MarkdownText extends Component<CustomFieldControlProps, { notes: string[] }> {
    state = { notes: [] };
    area = createRef<HTMLTextAreaElement>();
    status = createRef<HTMLDivElement>();
    commands: Command[] = [
      ...FORMATTING,
      { label: 'Picture', icon: 'photo', createEdit: (state) => this.insertPicture(state) },
      { label: 'Link', icon: 'link', keys: 'K', createEdit: (state) => this.insertLink(state) },
    ];

    isValid(value: unknown): Validity {
      const isMissing = this.props.field.get('required') && !readText(value).trim();
      return isMissing ? { error: { message: 'This field is required.' } } : true;
    }

    /** Takes in a value from Restore, Revert or Copy. What is typed comes back late, and is skipped. */
    componentDidUpdate(): void {
      const [area, text] = [this.area.current, readText(this.props.value)];
      if (area && area !== document.activeElement && area.value !== text) area.value = text;
    }

    run = async ({ createEdit }: Pick<Command, 'createEdit'>): Promise<void> => {
      const area = this.area.current;
      if (!area) return;
      // A dialog moves the caret when it closes.
      const { value, selectionStart, selectionEnd } = area;
      let edit: ReturnType<typeof createEdit> | undefined = createEdit({
        value,
        selectionStart,
        selectionEnd,
      });
      if (edit instanceof Promise) {
        area.readOnly = true;
        edit = await edit.finally(() => (area.readOnly = false));
      }
      area.focus();
      area.setSelectionRange(selectionStart, selectionEnd);
      if (edit) applyEdit(area, edit);
    };

    async insertPicture(state: TextState): Promise<Edit | undefined> {
      const [picked] = [
        (await this.props.pickFile({ kind: 'image', allowURL: false })) ?? [],
      ].flat();
      const [description] = (picked?.file && (await askDescriptions([picked.file]))) ?? [];
      if (!picked || !description) return undefined;
      const alt = toDescription(description);
      return insertBlock(state, printInline({ type: 'image', url: picked.value, alt }));
    }

    async insertLink(state: TextState): Promise<Edit | undefined> {
      const selected = state.value.slice(state.selectionStart, state.selectionEnd);
      const words = selected.trim().replace(/\s+/g, ' ');
      const choices =
        (checker.getState().result ?? (await checker.checkSaved())).choices.link ?? [];
      const link = await askLink({ words, choices, upload: uploadDownload });
      if (!link) return undefined;
      // The selected words are Markdown already, and typed ones are not.
      const label = { type: link.words === words ? 'html' : 'text', value: link.words } as const;
      const markdown = printInline({ type: 'link', url: link.url, children: [label] });
      return insertInline(state, selected.replace(/\S([^]*\S)?|^$/, () => markdown) || markdown);
    }

    async insertPasted(state: TextState, pasted: Pasted, plain: string) {
      const upload = (picture: Blob, description: string) => {
        this.setState({ notes: ['Adding the pictures…'] });
        return this.props.addFile(picture, { name: namePicture(picture, description) });
      };
      const result = await convertPasted(pasted, { describe: askDescriptions, upload });
      const notes = result?.notes ?? [];
      const reveal = () => this.status.current?.scrollIntoView({ block: 'nearest' });
      this.setState({ notes }, notes.length > 0 ? reveal : undefined);
      if (!result?.markdown) return undefined;
      const [first, ...others] = pasted.tree.children;
      if (first?.type !== 'paragraph' || others.length > 0 || !plain)
        return insertBlock(state, result.markdown);
      const [before, after] = [plain.startsWith(' ') ? ' ' : '', plain.endsWith(' ') ? ' ' : ''];
      return insertInline(state, before + result.markdown + after);
    }

    /** Leaves it to the browser unless there is something to convert. */
    paste(event: SyntheticEvent<HTMLTextAreaElement>, data: DataTransfer): void {
      const area = event.currentTarget;
      const pasted = !isInCode(area) && readClipboard(data, findNextFootnote(area.value));
      if (!pasted) return;
      event.preventDefault();
      const plain = data.getData('text/plain');
      void this.run({ createEdit: (state) => this.insertPasted(state, pasted, plain) });
    }

    render(): ReactNode {
      const { value, forID, onChange } = this.props;
      const { commands, run, state } = this;
      return (
        <div className="markdown-text">
          <Toolbar {...{ commands, run }} />
          <textarea
            ref={this.area}
            id={forID}
            // Sveltia's links to a field focus the first element that has this.
            tabIndex={0}
            aria-labelledby={`${forID}-label`}
            defaultValue={readText(value)}
            onChange={({ target }) => onChange({ text: target.value })}
            onKeyDown={(event) => runShortcut(event, { commands, run })}
            onPaste={(event) => this.paste(event, event.clipboardData)}
            onDrop={(event) => event.dataTransfer.files[0] && this.paste(event, event.dataTransfer)}
          />
          <div ref={this.status} aria-live="polite">
            {state.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </div>
        </div>
      );
    }
  };
