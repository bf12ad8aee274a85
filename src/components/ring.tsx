import type { ReactNode, SVGProps } from 'react';

/** The rampart with its four gates, centred on the origin of the SVG that holds it. */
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
