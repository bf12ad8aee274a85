import { SimpleGrid } from '@mantine/core';
import IconBrandLinkedin from '@tabler/icons-react/icons/IconBrandLinkedin';
import type { ReactNode } from 'react';
import { DirectLinks } from '~/components/direct-links';
import iconButton from '~/components/icon-button.module.css';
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

const pickSize = (count: number) => (count <= 2 ? 'large' : count <= 6 ? 'medium' : 'small');

/** The first letters of the first and the last name. */
const toInitials = (name: string): string => name.replace(/^(.)(?:.*\s(\S))?.*$/su, '$1$2');

interface Props extends Pick<TeamPage, 'profileLabel' | 'additional'> {
  group: TeamPage['groups'][number];
}

/** A group of people as a grid of photos, or as compact cards if none of them has a photo. */
export function Members({ group, profileLabel, additional }: Props): ReactNode {
  const { newTab } = useShell().footer;
  const { title, description, members, size = pickSize(members.length) } = group;
  const hasPhotos = members.some(({ image }) => image);
  return (
    <Section surface="paper" heading={{ title, lead: description }} split>
      <SimpleGrid
        component="ul"
        cols={hasPhotos ? COLUMNS[size] : { base: 1, sm: members.length > 1 ? 2 : 1 }}
        spacing={{ base: 'md', sm: '1.5rem' }}
        verticalSpacing={hasPhotos ? 'xl' : undefined}
        data-size={size}
      >
        {members.map(({ name, role, bio, image, linkedin, phone, email }) => (
          <li key={name} className={hasPhotos ? classes.member : classes.card}>
            {image ? (
              <img {...image} alt="" loading="lazy" className={classes.photo} />
            ) : (
              <svg viewBox="-50 -50 100 100" className={classes.photo} aria-hidden>
                <text dy="0.35em" textAnchor="middle" fontSize={34} fill="currentColor">
                  {toInitials(name)}
                </text>
              </svg>
            )}
            <div className={classes.about}>
              <div>
                <h3 translate="no">{name}</h3>
                <p className={text.small}>{role}</p>
                {bio && <p className={`${text.small} ${classes.bio}`}>{bio}</p>}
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
