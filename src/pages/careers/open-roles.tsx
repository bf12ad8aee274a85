import type { ReactNode } from 'react';
import { EntryList } from '~/components/entry-list';
import { Section } from '~/components/section';
import { useIsOpen } from '~/components/use-is-open';
import type { RoleSummary } from '~/content/.server/views/roles';
import type { Heading } from '~/schemas/content/fields';

export function OpenRoles({
  heading,
  roles,
}: {
  heading: Heading;
  roles: RoleSummary[];
}): ReactNode {
  const open = roles.filter(useIsOpen());
  if (open.length === 0) return null;
  return (
    <Section surface="paper" heading={heading} split>
      <EntryList entries={open} />
    </Section>
  );
}
