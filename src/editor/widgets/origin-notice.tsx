import type { CustomFieldControlProps } from '@sveltia/cms';
import { Component, type ReactNode } from 'react';
import type { ContentType } from '../fields/content-types.ts';
import { UNFILLED } from '../fields/field-config.ts';
import { openEntry, ORIGIN, readOrigin } from '../files/entry-forms.ts';
import type { Repository } from '../repository/repository.ts';
import { readTexts } from '../saving/read-entry.ts';
import { isSame } from '../values.ts';

/** The widget of the field that holds a form's origin. It says what to know before editing. */
export const createOriginNotice = (repository: Repository, types: ContentType[]) =>
  class OriginNotice extends Component<CustomFieldControlProps> {
    unsubscribe?: () => void;
    componentDidMount = () =>
      void (this.unsubscribe = repository.subscribe(() => this.forceUpdate()));
    componentWillUnmount = () => this.unsubscribe?.();
    shouldComponentUpdate = ({ value }: CustomFieldControlProps) => value !== this.props.value;

    render(): ReactNode {
      const { value, field } = this.props;
      const origin = readOrigin({ [ORIGIN]: value });
      const type = types.find(({ name }) => name === field.get('contentType'));
      if (!origin || !type) return null;
      const { slug, texts } = origin;
      const isOutdated = !isSame(readTexts(repository.getSnapshot(), type, slug), texts);
      const hasGaps = JSON.stringify(openEntry(type, slug, texts)).includes(UNFILLED);
      return (
        <>
          {isOutdated && (
            <p role="status">
              This entry has been changed elsewhere, and you see it as it was before. Saving keeps
              those changes as well as yours. Reload the page to see them.
            </p>
          )}
          {hasGaps && (
            <p role="note">
              The languages of this entry differ. What one language lacks is empty there, and stays
              off its page until you fill it in. Compare them side by side before you move or remove
              anything.
            </p>
          )}
        </>
      );
    }
  };
