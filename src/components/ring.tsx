import type { ReactNode, SVGProps } from 'react';
import { useShell } from '~/router/shell-context';

/** A circle with four gaps, the site's ring fortress motif. It is centred on the SVG's origin. */
export function Ring({
  gate = 6,
  ...rest
}: SVGProps<SVGCircleElement> & { gate?: number }): ReactNode {
  return (
    <circle
      fill="none"
      stroke="currentColor"
      pathLength={100}
      strokeDasharray={`${25 - gate} ${gate}`}
      strokeDashoffset={-gate / 2}
      {...rest}
    />
  );
}

interface Props {
  /** The side of the SVG's square viewBox. */
  size: number;
  className?: string;
  children: ReactNode;
}

/** A drawing made of rings, or what `site.yaml` puts in their place: a picture, or nothing. */
export function RingArt({ size, className, children }: Props): ReactNode {
  const { ring } = useShell().artwork;
  if (ring !== 'drawn')
    return ring && <img {...ring} alt="" loading="lazy" className={className} />;
  return (
    <svg viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`} className={className} aria-hidden>
      {children}
    </svg>
  );
}
