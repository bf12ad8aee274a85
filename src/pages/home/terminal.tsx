import type { ReactNode } from 'react';
import type { HomePage } from '~/schemas/content/pages/home';
import text from '~/theme/text.module.css';
import classes from './terminal.module.css';

export function Terminal({
  title,
  command,
  output,
}: NonNullable<HomePage['hero']['terminal']>): ReactNode {
  return (
    <figure className={classes.terminal}>
      <figcaption className={text.label}>{title}</figcaption>
      <div>
        <code translate="no">{`$ ${command}`}</code>
        {output.map(({ time, text: message, line }) => (
          <p key={time + message} data-line={line}>
            <span>{time}</span>
            <span>{message}</span>
          </p>
        ))}
      </div>
    </figure>
  );
}
