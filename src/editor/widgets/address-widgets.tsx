import type { CustomFieldControlProps } from '@sveltia/cms';
import type { ReactNode } from 'react';
import { slugify } from '../../content/slug.ts';
import { parseRedirectLines } from '../fields/redirect-lines.ts';
import { CheckedInput, type Validity } from './checked-input.tsx';

/** The slug of the title in the field's own language, unless the page has that address already. */
function suggestSlug({ entry, value }: CustomFieldControlProps): string {
  const title = entry?.getIn(['data', 'title']) ?? entry?.getIn(['data', 'meta', 'title']) ?? '';
  const slug = slugify(String(title).replace(/\{\w+\}/g, ''));
  const [fileName] = /[^/]+(?=\.\w+$)/.exec(String(entry?.get('path'))) ?? [];
  return slug === (value || fileName) ? '' : slug;
}

/** It only suggests, since a published page must keep its address when its title changes. */
export class SlugInput extends CheckedInput {
  shouldComponentUpdate = (next: CustomFieldControlProps) =>
    next.value !== this.props.value || suggestSlug(next) !== suggestSlug(this.props);

  render(): ReactNode {
    const { forID, onChange } = this.props;
    const slug = suggestSlug(this.props);
    return (
      <>
        {/* Sveltia gives a button that follows an input a fixed size. */}
        <div>{this.renderInput()}</div>
        {slug && (
          <button
            type="button"
            className="slug-suggestion"
            onClick={() => {
              // The button is about to go, and the focus must not go with it.
              const input = document.getElementById(forID);
              if (input) Object.assign(input, { value: slug }).focus();
              onChange(slug);
            }}
          >
            Use “{slug}”
          </button>
        )}
      </>
    );
  }
}

export class RedirectLines extends CheckedInput {
  isValid(value: unknown): Validity {
    const targets = new Map<string, string>();
    for (const [from, to] of parseRedirectLines(value)) {
      if (!to) return { error: { message: `After ${from}, write a space and the new address.` } };
      if ((targets.get(from) ?? to) !== to)
        return { error: { message: `${from} is on two lines. Remove one of them.` } };
      targets.set(from, to);
    }
    return true;
  }

  render(): ReactNode {
    const { forID, value, onChange } = this.props;
    return (
      <textarea
        id={forID}
        className="redirect-lines"
        aria-labelledby={`${forID}-label`}
        rows={8}
        spellCheck={false}
        // The new value comes back late, which would move the caret of a controlled input.
        ref={(box) => void (box && box !== document.activeElement && (box.value = value ?? ''))}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }
}
