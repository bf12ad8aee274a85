import IconLifebuoy from '@tabler/icons-react/icons/IconLifebuoy';
import IconMail from '@tabler/icons-react/icons/IconMail';
import IconMapPin from '@tabler/icons-react/icons/IconMapPin';
import IconPhone from '@tabler/icons-react/icons/IconPhone';
import type { ReactNode } from 'react';
import { HotlineCall } from '~/components/hotline-call';
import { mailHref, telHref } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import type { ContactPage } from '~/schemas/content/pages/contact';
import text from '~/theme/text.module.css';
import classes from './contact-details.module.css';

export function ContactDetails({
  labels,
  support,
}: {
  labels: ContactPage['details'];
  support?: string;
}): ReactNode {
  const { company, hotline } = useShell();
  const { email, phone, address } = company;
  const rows = [
    { Icon: IconMail, label: labels.email, value: email, href: mailHref(email) },
    {
      Icon: IconLifebuoy,
      label: labels.support,
      value: support,
      href: support && mailHref(support),
    },
    { Icon: IconPhone, label: labels.phone, value: phone, href: telHref(phone) },
    { Icon: IconMapPin, label: labels.office, value: address.join('\n') },
  ].filter(({ label, value }) => label && value);
  return (
    <ul>
      {rows.map(({ Icon, label, value, href }) => (
        <li key={label} className={classes.row}>
          <Icon size={22} aria-hidden />
          <p className={text.label}>{label}</p>
          <p translate="no">{href ? <a href={href}>{value}</a> : value}</p>
        </li>
      ))}
      {hotline.phone !== phone && (
        <li className={classes.hotline}>
          <HotlineCall />
        </li>
      )}
    </ul>
  );
}
