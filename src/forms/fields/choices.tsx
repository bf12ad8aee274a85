import type { ReactNode } from 'react';
import { get, type Path } from 'react-hook-form';
import type { Answers } from '~/schemas/forms/stored';
import type { AnswersState } from '../answers/use-answers';
import classes from './choices.module.css';
import fields from './fields.module.css';

interface Option {
  value: string;
  label: string;
  hint?: string;
  id?: string;
  /** Excludes all others, as "Not sure" does. */
  isExclusive?: boolean;
}

interface Props<Typed extends Answers> {
  of: AnswersState<Typed>;
  /**
   * The field's name. Its value is a list, and may include values of other groups with the same
   * name.
   */
  name: NoInfer<Path<Typed>>;
  /** Omit it for a single checkbox. */
  legend?: string;
  hint?: string;
  type?: 'checkbox' | 'radio';
  options: Option[];
  errorId?: string;
  /** Called after the visitor has ticked or unticked an option. */
  onToggle?: (value: string) => void;
}

/** Native tick boxes or radio buttons, which work before scripts arrive and in forced colours. */
export function Choices<Typed extends Answers>(props: Props<Typed>): ReactNode {
  const { of: form, name, legend, hint, type = 'checkbox', options, errorId, onToggle } = props;
  const chosen: string[] = get(form.answers, name, []);
  const exclusive = options.filter(({ isExclusive }) => isExclusive).map(({ value }) => value);

  function choose({ value, checked }: HTMLInputElement): void {
    const others = chosen.filter((other) => other !== value && !exclusive.includes(other));
    const isAlone = type === 'radio' || exclusive.includes(value);
    if (!checked) form.change(name, others);
    else form.change(name, isAlone ? [value] : [...others, value]);
    onToggle?.(value);
  }

  return (
    <fieldset className={fields.group}>
      {legend && <legend className={fields.label}>{legend}</legend>}
      {hint && <p className={fields.hint}>{hint}</p>}
      <div className={classes.options}>
        {options.map((option) => (
          <label key={option.value} className={classes.choice}>
            <input
              id={option.id}
              type={type}
              name={name}
              value={option.value}
              checked={chosen.includes(option.value)}
              onChange={({ target }) => choose(target)}
              autoComplete="off"
              aria-describedby={errorId}
              data-form={form.id}
            />
            <span>
              {option.label}
              {option.hint && <small className={fields.hint}>{` ${option.hint}`}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
