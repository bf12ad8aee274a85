import { getFieldType, registerFieldType, type CustomFieldControlProps } from '@sveltia/cms';
import icons from '@tabler/icons/tabler-nodes-outline.json?raw';
import { Component, type ComponentType, type ReactNode } from 'react';
import * as z from 'zod';
import type { Input } from '../content/input.ts';
import { checkSchema } from '../content/validate/check-schema.ts';
import { date } from '../schemas/content/date.ts';
import type { Document } from './documents.ts';
import { toNote } from './findings.ts';
import { withoutYaml } from './messages.ts';
import { CHECKED } from './leaf-controls.ts';
import type { Answer, Site } from './site.ts';

const ICONS = JSON.parse(icons) as Input['icons'];
const ICONS_SHOWN = 24;
const COMMON_ICONS =
  /^(shield|lock|key|radar|bug|eye|users|server|cloud|network|mail|search|world|school|target|checklist|certificate|fingerprint|alert-triangle|device-laptop|building|report|shield-check|shield-lock)$/;

const builtIn = (name: string) =>
  getFieldType(name)?.control as ComponentType<Record<string, unknown>>;
const [Select, TextArea] = [builtIn('select'), builtIn('text')];

/** Sveltia renders a control with its own copy of React, in which our hooks would not work. */
class Checked extends Component<CustomFieldControlProps> {
  /** Sveltia shows the message at the field, and refuses to save. */
  isValid(value: unknown): true | { error: { message: string } } {
    const schema = (CHECKED[Number(this.props.field.get('schema'))] ?? z.any()) as z.ZodType;
    const typed = String(value ?? '').trim();
    // A placeholder is checked with its value, on saving.
    const [error] = typed && !/\{\w+\}/.test(typed) ? checkSchema(typed, schema).errors : [];
    return error ? { error: { message: withoutYaml(error.message) } } : true;
  }

  input(attributes: object = {}, value = String(this.props.value ?? '')): ReactNode {
    const { forID, classNameWrapper, onChange } = this.props;
    return (
      <input
        id={forID}
        className={classNameWrapper}
        aria-labelledby={`${forID}-label`}
        // The new value comes back late, which would move the caret of a controlled input.
        ref={(input) => void (input && input !== document.activeElement && (input.value = value))}
        onChange={({ target }) => onChange(target.value)}
        {...attributes}
      />
    );
  }
}

class Day extends Checked {
  render = () => this.input({ type: 'date' }, date.safeParse(this.props.value).data ?? '');
}

class Icon extends Checked {
  render(): ReactNode {
    const typed = String(this.props.value ?? '')
      .trim()
      .toLowerCase();
    const isSearch = typed && !Object.hasOwn(ICONS, typed);
    const names = Object.keys(ICONS)
      .filter((name) => (typed && name.includes(typed)) || (!isSearch && COMMON_ICONS.test(name)))
      .sort((a, b) => +b.includes(typed) - +a.includes(typed) || a.length - b.length)
      .slice(0, ICONS_SHOWN);
    return (
      <>
        {this.input({ placeholder: 'Pick one, or search in English' })}
        <div className="icons">
          {names.map((name) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-pressed={name === typed}
              onClick={() => this.props.onChange(name)}
            >
              <svg viewBox="0 0 24 24" aria-hidden>
                {ICONS[name]?.map(([, { d }], index) => (
                  <path key={index} d={d} />
                ))}
              </svg>
            </button>
          ))}
        </div>
      </>
    );
  }
}

/** Markdown as plain text. Sveltia's rich text would rewrite it, and garble backslashes in code. */
class Prose extends Component<CustomFieldControlProps> {
  async insertPicture(area?: HTMLTextAreaElement | null): Promise<void> {
    const [picked] = [(await this.props.pickFile({ kind: 'image' })) ?? []].flat();
    if (!picked || !area) return;
    const [before, after] = [
      area.value.slice(0, area.selectionEnd),
      area.value.slice(area.selectionEnd),
    ];
    const address = picked.value.replaceAll(' ', '%20');
    this.props.onChange(`${before}![](${address})${after}`);
  }

  render(): ReactNode {
    const { value, field, forID, onChange } = this.props;
    return (
      <div className="prose">
        <TextArea {...{ value, field, forID, onChange }} />
        <button
          type="button"
          onClick={(event) =>
            this.insertPicture(event.currentTarget.parentElement?.querySelector('textarea'))
          }
        >
          Insert a picture
        </button>
      </div>
    );
  }
}

export function registerWidgets(site: Site, documents: Document[]): void {
  class Chosen extends Checked {
    redraw = () => this.forceUpdate();
    componentDidMount = () => site.addEventListener('change', this.redraw);
    componentWillUnmount = () => site.removeEventListener('change', this.redraw);
    values = (): string[] => [this.props.value || []].flat();
    valuesAtFirst = this.values();

    /** A value that is no longer on offer stays in sight, so that it can be taken away. */
    choices(): Answer['choices'][string] {
      const offered = site.answer?.choices[String(this.props.field.get('among'))] ?? [];
      const others = this.valuesAtFirst.filter(
        (each) => !offered.some(({ value }) => value === each),
      );
      return [...offered, ...others.map((value) => ({ value, label: value }))];
    }
  }

  class Text extends Chosen {
    render(): ReactNode {
      const list = `${this.props.forID}-choices`;
      if (!this.props.field.get('among')) return this.input();
      return (
        <>
          {this.input({ list })}
          <datalist id={list}>
            {this.choices().map(({ value, label }) => (
              <option key={value} value={value} label={label} />
            ))}
          </datalist>
        </>
      );
    }
  }

  class Pick extends Chosen {
    render(): ReactNode {
      const { value, forID, onChange, field } = this.props;
      const options = this.choices();
      if (options.length === 0) return 'There is nothing to pick yet.';
      return (
        <Select {...{ value, forID, onChange }} field={{ name: field.get('name'), options }} />
      );
    }
  }

  /** Sveltia's own control for several values cannot be used within another. */
  class Checklist extends Chosen {
    render(): ReactNode {
      const [ticked, choices] = [this.values(), this.choices()];
      if (choices.length === 0) return 'There is nothing to tick.';
      const toggle = (value: string, isOn: boolean) =>
        this.props.onChange([...ticked.filter((each) => each !== value), ...(isOn ? [value] : [])]);
      return choices.map(({ value, label, finding }) => (
        <div key={value} className="choice">
          <label>
            <input
              type="checkbox"
              ref={(box) => void (box && (box.checked = ticked.includes(value)))}
              onChange={({ target }) => toggle(value, target.checked)}
            />
            {label}
          </label>
          {finding && <small>{toNote(finding, documents, site.files).place}</small>}
        </div>
      ));
    }
  }

  const widgets = {
    checklist: Checklist,
    checked: Text,
    day: Day,
    icon: Icon,
    pick: Pick,
    prose: Prose,
  };
  for (const [name, widget] of Object.entries(widgets)) registerFieldType(name, widget);
}
