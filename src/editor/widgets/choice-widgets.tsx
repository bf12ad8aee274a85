import { getFieldType } from '@sveltia/cms';
import type { ComponentType, ReactNode } from 'react';
import type { Checker } from '../check/checker.ts';
import type { Choice } from '../check/protocol.ts';
import type { UploadDownload } from '../saving/upload-download.ts';
import { CheckedInput } from './checked-input.tsx';
import { UploadButton } from './upload-button.tsx';

const Select = getFieldType('select')?.control as ComponentType<Record<string, unknown>>;

/** The widgets that offer what the saved site has: its pages, people, categories and so on. */
export function createChoiceWidgets(checker: Checker, uploadDownload: UploadDownload) {
  class ChoiceWidget extends CheckedInput {
    unsubscribe?: () => void;
    componentDidMount = () => void (this.unsubscribe = checker.subscribe(() => this.forceUpdate()));
    componentWillUnmount = () => this.unsubscribe?.();
    listValues = (): string[] => [this.props.value || []].flat();
    initialValues = this.listValues();

    /** A value that is no longer on offer stays in sight, so that it can be taken away. */
    listChoices(): Choice[] {
      const offered =
        checker.getState().result?.choices[String(this.props.field.get('among'))] ?? [];
      const gone = this.initialValues.filter((it) => !offered.some(({ value }) => value === it));
      return [...offered, ...gone.map((value) => ({ value, label: value }))];
    }
  }

  class SuggestingInput extends ChoiceWidget {
    render(): ReactNode {
      const list = `${this.props.forID}-choices`;
      if (!this.props.field.get('among')) return this.renderInput();
      return (
        <>
          {this.renderInput({ list })}
          <datalist id={list}>
            {this.listChoices().map(({ value, label }) => (
              <option key={value} value={value} label={label} />
            ))}
          </datalist>
        </>
      );
    }
  }

  class KeyInput extends SuggestingInput {
    upload = async (file: File) =>
      this.props.onChange((await uploadDownload(file, 'publicKey')).slice(1));

    render(): ReactNode {
      return (
        <>
          {super.render()}
          <UploadButton label="Upload a public key" upload={this.upload} />
        </>
      );
    }
  }

  class Pick extends ChoiceWidget {
    render(): ReactNode {
      const { value, forID, onChange, field } = this.props;
      const options = this.listChoices();
      if (options.length === 0) return 'There is nothing to pick yet.';
      return (
        <Select {...{ value, forID, onChange }} field={{ name: field.get('name'), options }} />
      );
    }
  }

  /** Sveltia's own control for several values cannot be used within another widget. */
  class Checklist extends ChoiceWidget {
    render(): ReactNode {
      const [ticked, choices] = [this.listValues(), this.listChoices()];
      if (choices.length === 0) return 'There is nothing to tick.';
      const toggle = (value: string, isOn: boolean) =>
        this.props.onChange([...ticked.filter((each) => each !== value), ...(isOn ? [value] : [])]);
      return choices.map(({ value, label }) => (
        <div key={value} className="choice">
          <label>
            <input
              type="checkbox"
              disabled={this.isReadOnly()}
              ref={(box) => void (box && (box.checked = ticked.includes(value)))}
              onChange={({ target }) => toggle(value, target.checked)}
            />
            {label}
          </label>
        </div>
      ));
    }
  }

  return { checked: SuggestingInput, key: KeyInput, pick: Pick, checklist: Checklist };
}
