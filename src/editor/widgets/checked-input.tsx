import type { CustomFieldControlProps } from '@sveltia/cms';
import { Component, type ReactNode } from 'react';
import * as z from 'zod';
import { verifyDetail } from '../../content/rules/details.ts';
import { getMeta } from '../../content/schema-tree.ts';
import { checkSchema } from '../../content/validate/check-schema.ts';
import { date } from '../../schemas/content/date.ts';
import { FIELD_SCHEMAS } from '../fields/bind-leaf.ts';
import { UNFILLED } from '../fields/field-config.ts';
import { isSame } from '../values.ts';

export type Validity = true | { error: { message: string } };

/**
 * A one-line input that is checked by its schema. Widgets are classes, since Sveltia renders them
 * with its own copy of React, in which hooks from ours would not work.
 */
export class CheckedInput extends Component<CustomFieldControlProps> {
  initialValue: unknown = this.props.value;

  /** Sveltia shows the message at the field, and refuses to save. */
  isValid(value: unknown): Validity {
    const schema = (FIELD_SCHEMAS[Number(this.props.field.get('schema'))] ?? z.any()) as z.ZodType;
    const typed = String(value ?? '')
      .replaceAll(UNFILLED, '')
      .trim();
    // A placeholder is checked with its value, on saving.
    if (!typed || /\{\w+\}/.test(typed)) return true;
    const { verifyAs } = getMeta(schema);
    const problem =
      checkSchema(typed, schema).errors[0] ??
      // A value of the sample, or one that was saved before, is left to Site check.
      (value !== this.initialValue && verifyDetail({ text: typed, verifyAs }));
    return problem ? { error: { message: problem.editorMessage } } : true;
  }

  /** A shared value is chosen in the first language. A link may lead to a translated download. */
  isReadOnly(): boolean {
    const { field, entry } = this.props;
    const isShared = field.get('i18n') === 'duplicate' && field.get('among') !== 'link';
    // An entry's `i18n` holds every language but the one that this field is in.
    return isShared && Boolean(entry?.hasIn(['i18n', field.get('firstLanguage')]));
  }

  renderInput(attributes: object = {}, value = String(this.props.value ?? '')): ReactNode {
    const { forID, classNameWrapper, onChange } = this.props;
    return (
      <input
        id={forID}
        className={classNameWrapper}
        aria-labelledby={`${forID}-label`}
        readOnly={this.isReadOnly()}
        // The new value comes back late, which would move the caret of a controlled input.
        ref={(input) => void (input && input !== document.activeElement && (input.value = value))}
        onChange={({ target }) => onChange(target.value)}
        {...attributes}
      />
    );
  }

  /** Sveltia renders every widget again for each key that is typed in any field. */
  shouldComponentUpdate = ({ value }: CustomFieldControlProps) => !isSame(value, this.props.value);
}

export class DayInput extends CheckedInput {
  render = () => this.renderInput({ type: 'date' }, date.safeParse(this.props.value).data ?? '');
}
