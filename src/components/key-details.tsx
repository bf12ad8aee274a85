import IconKey from '@tabler/icons-react/icons/IconKey';
import type { ReactNode } from 'react';
import text from '~/theme/text.module.css';
import classes from './key-details.module.css';

type Props = Record<'label' | 'fingerprint' | 'downloadLabel' | 'href', string>;

/** The firm's OpenPGP public key: its fingerprint, and a link to download it. */
export function KeyDetails({ label, fingerprint, downloadLabel, href }: Props): ReactNode {
  return (
    <div className={classes.key}>
      <IconKey size={22} aria-hidden />
      <p className={text.label}>{label}</p>
      <code translate="no">{fingerprint}</code>
      <a href={href} download>
        {downloadLabel}
      </a>
    </div>
  );
}
