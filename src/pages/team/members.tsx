import { SimpleGrid } from '@mantine/core';
import IconBrandLinkedin from '@tabler/icons-react/icons/IconBrandLinkedin';
import type { ReactNode } from 'react';
import { DirectLinks } from '~/components/direct-links';
import iconButton from '~/components/icon-button.module.css';
import { Ring } from '~/components/ring';
import { Section } from '~/components/section';
import { useShell } from '~/router/shell-context';
import type { TeamPage } from '~/schemas/content/pages/team';
import text from '~/theme/text.module.css';
import classes from './members.module.css';

const COLUMNS = {
  large: { base: 1, xs: 2 },
  medium: { base: 1, xs: 3 },
  small: { base: 2, xs: 3, sm: 4 },
};

/** Of the first and the last name. */
const initials = (name: string): string => name.replace(/^(.)(?:.*\s(\S))?.*$/su, '$1$2');

type Props = Pick<TeamPage, 'members' | 'profileLabel' | 'additional'> &
  Partial<TeamPage['groups'][number]>;

export function Members({
  title,
  description,
  members,
  size = 'small',
  profileLabel,
  additional,
}: Props): ReactNode {
  const { newTab } = useShell().footer;
  const { ring } = useShell().artwork;
  return (
    <Section surface="paper" heading={title ? { title, lead: description } : undefined} split>
      <SimpleGrid
        component="ul"
        cols={COLUMNS[size]}
        spacing={{ base: 'md', sm: '1.5rem' }}
        verticalSpacing="xl"
        data-size={size}
      >
        {members.map(({ name, role, bio, image, linkedin, phone, email }) => (
          <li key={name} className={classes.member}>
            {image ? (
              <img {...image} alt="" loading="lazy" className={classes.photo} />
            ) : (
              <svg viewBox="-50 -50 100 100" className={classes.photo} aria-hidden>
                {ring === 'drawn' ? (
                  <Ring r={24} strokeWidth={6} stroke="var(--background)" />
                ) : (
                  <text dy="0.35em" textAnchor="middle" fontSize={30} fill="var(--muted)">
                    {initials(name)}
                  </text>
                )}
              </svg>
            )}
            <div className={classes.about}>
              <div>
                <h3 translate="no">{name}</h3>
                <p className={text.small}>{role}</p>
                {bio && <p className={text.small}>{bio}</p>}
                <DirectLinks phone={phone} email={email} />
              </div>
              {linkedin && (
                <a
                  href={linkedin}
                  target="_blank"
                  rel="noopener noreferrer"
                  aria-label={`${name}: ${profileLabel} ${newTab}`}
                  className={iconButton.button}
                >
                  <IconBrandLinkedin aria-hidden />
                </a>
              )}
            </div>
          </li>
        ))}
        {additional && (
          <li className={classes.additional}>
            <strong>{additional.count}</strong> <span>{additional.label}</span>
          </li>
        )}
      </SimpleGrid>
    </Section>
  );
}
