import type { ReactNode } from 'react';
import type { IconPaths } from '~/schemas/media';

/** A Tabler icon that an editor chose, in the colour of its service line. */
export function Icon({ paths, size = 28 }: { paths: IconPaths; size?: number }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.5}
      strokeLinecap="round"
      strokeLinejoin="round"
      color="var(--accent)"
      aria-hidden
    >
      {paths.map((path, index) => (
        <path key={index} d={path} />
      ))}
    </svg>
  );
}
