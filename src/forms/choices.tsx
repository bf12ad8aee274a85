import type { ComponentProps, ReactNode } from 'react';
import classes from './choices.module.css';
import fields from './fields.module.css';

export function ChoiceGroup({
  legend,
  hint,
  children,
}: {
  legend: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className={classes.group}>
      <legend className={fields.label}>{legend}</legend>
      {hint && <p className={fields.hint}>{hint}</p>}
      <div className={classes.options}>{children}</div>
    </fieldset>
  );
}

/** A native tick box or radio button, which works before scripts arrive and in forced colours. */
export function Choice({
  label,
  hint,
  ...input
}: ComponentProps<'input'> & { label: string; hint?: string }): ReactNode {
  return (
    <label className={classes.choice}>
      <input {...input} />
      <span>
        {label}
        {hint && <small className={fields.hint}>{` ${hint}`}</small>}
      </span>
    </label>
  );
}
