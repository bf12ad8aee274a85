import icons from '@tabler/icons/tabler-nodes-outline.json?raw';
import type { Input } from '../../content/input.ts';

export const ICONS = JSON.parse(icons) as Input['icons'];

export const Icon = ({ name }: { name: string }) => (
  <svg className="tabler" viewBox="0 0 24 24" aria-hidden>
    {ICONS[name]?.map(([, { d }], index) => (
      <path key={index} d={d} />
    ))}
  </svg>
);
