import type { ReactNode } from 'react';
import { CheckedInput } from './checked-input.tsx';
import { Icon, ICONS } from './icon.tsx';

const ICONS_SHOWN = 24;
const COMMON_ICONS =
  /^(shield|lock|key|radar|bug|eye|users|server|cloud|network|mail|search|world|school|target|checklist|certificate|fingerprint|alert-triangle|device-laptop|building|report|shield-check|shield-lock)$/;

export class IconPicker extends CheckedInput {
  render(): ReactNode {
    if (this.isReadOnly()) return this.renderInput();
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
        {this.renderInput({ placeholder: 'Pick one, or search in English' })}
        <div className="icons">
          {names.map((name) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-pressed={name === typed}
              onClick={() => this.props.onChange(name)}
            >
              <Icon name={name} />
            </button>
          ))}
        </div>
      </>
    );
  }
}
