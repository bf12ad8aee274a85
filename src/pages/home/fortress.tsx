import type { ReactNode } from 'react';
import { Ring } from '~/components/ring';
import type { ServiceLine } from '~/schemas/content/fields';
import classes from './fortress.module.css';

const HOUSE = 'M-38-6Q0-15 38-6V6Q0 15-38 6Z';
const WAY_IN = 'M150-312C90-300 0-330 0-262V-190Q0-168-22-168H-62Q-84-168-84-150';

/** Four longhouses around a yard. */
function Yard({
  x,
  y,
  stroke = 'var(--sketch-5)',
}: {
  x: number;
  y: number;
  stroke?: string;
}): ReactNode {
  return [0, 90, 180, 270].map((angle) => (
    <path
      key={angle}
      d={HOUSE}
      stroke={stroke}
      transform={`translate(${x} ${y})rotate(${angle})translate(0 52)`}
    />
  ));
}

/** The names of the service lines to mark in the drawing. */
export type LineNames = Partial<Record<ServiceLine, string>>;

/** The ring fortress as a surveyor's plan. It is inline, so it needs no request and can be labelled. */
export function Fortress({ lines }: { lines: LineNames }): ReactNode {
  return (
    <svg viewBox="-330 -330 660 660" fill="none" className={classes.fortress} aria-hidden>
      <g stroke="var(--sketch-3)">
        <circle r={302.5} strokeWidth={5} pathLength={1800} strokeDasharray="1 9" />
        <circle r={305.5} strokeWidth={11} pathLength={1800} strokeDasharray="1 49" />
        <circle r={278} strokeDasharray="2 6" />
      </g>
      <Ring r={238} gate={1.9} strokeWidth={40} stroke="var(--sketch-1)" />
      <circle
        r={238}
        strokeWidth={32}
        stroke="var(--sketch-2)"
        pathLength={1440}
        strokeDasharray="1 9"
      />
      <path d="M-260 0h520M0-260v520" stroke="var(--background)" strokeWidth={28} />
      <Ring r={258} gate={1.75} strokeWidth={1.4} stroke="var(--defensive)" />
      <Ring r={218} gate={2.05} stroke="var(--sketch-4)" />
      <Yard x={-84} y={-84} />
      <Yard x={84} y={-84} stroke={lines.awareness && 'var(--awareness)'} />
      <Yard x={-84} y={84} />
      <Yard x={84} y={84} />
      {lines.offensive && (
        <g stroke="var(--offensive)">
          <path
            d={HOUSE}
            transform="translate(-84 -136)"
            fill="var(--offensive)"
            fillOpacity={0.2}
          />
          <path
            d={WAY_IN}
            strokeWidth={2}
            strokeDasharray="1 7"
            strokeLinecap="round"
            mask="url(#drawn)"
          />
          <circle cy={-238} r={20} opacity={0.6} />
          <circle cy={-238} r={3.5} fill="var(--offensive)" />
          <circle cx={150} cy={-312} r={4.5} fill="var(--offensive)" />
        </g>
      )}
      <mask id="drawn">
        <path d={WAY_IN} stroke="#fff" strokeWidth={6} pathLength={1} className={classes.pen} />
      </mask>
      <text x={164} y={-308} fill="var(--offensive)">
        {lines.offensive}
      </text>
      <text x={206} y={-182} fill="var(--defensive)">
        {lines.defensive}
      </text>
      <text x={84} y={-80} fill="var(--awareness)" textAnchor="middle">
        {lines.awareness}
      </text>
    </svg>
  );
}
