import type { CustomFieldControlProps } from '@sveltia/cms';
import { Component, createRef, type ReactNode } from 'react';
import { toFields } from '../values.ts';
import type { Validity } from './checked-input.tsx';

const readText = (value: unknown): string => String(toFields(value).text ?? '');

/** Markdown as plain text. Sveltia's rich text would rewrite it, and garble backslashes in code. */
export class MarkdownText extends Component<CustomFieldControlProps> {
  area = createRef<HTMLTextAreaElement>();

  isValid(value: unknown): Validity {
    const isMissing = this.props.field.get('required') && !readText(value).trim();
    return isMissing ? { error: { message: 'This field is required.' } } : true;
  }

  /** Takes in a value from Restore, Revert or Copy. What is typed comes back late, and is skipped. */
  componentDidUpdate(): void {
    const area = this.area.current;
    if (area && area !== document.activeElement) area.value = readText(this.props.value);
  }

  async insertPicture(): Promise<void> {
    const [picked] = [(await this.props.pickFile({ kind: 'image' })) ?? []].flat();
    const area = this.area.current;
    if (!picked || !area) return;
    const address = picked.value.replaceAll(' ', '%20');
    area.setRangeText(`![](${address})`, area.selectionEnd, area.selectionEnd);
    this.props.onChange({ text: area.value });
  }

  render(): ReactNode {
    const { value, forID, onChange } = this.props;
    return (
      <div className="markdown-text">
        <textarea
          ref={this.area}
          id={forID}
          aria-labelledby={`${forID}-label`}
          defaultValue={readText(value)}
          onChange={({ target }) => onChange({ text: target.value })}
        />
        <button type="button" onClick={() => this.insertPicture()}>
          Insert a picture
        </button>
      </div>
    );
  }
}
