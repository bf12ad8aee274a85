import { SimpleGrid } from '@mantine/core';
import { Children, type ComponentProps, type ReactNode } from 'react';
import { Carousel } from './carousel/carousel';

interface Props extends ComponentProps<typeof Carousel> {
  /** How many a wide screen shows at once. */
  room: number;
  /** The columns on a phone, of as few as there is room for. */
  narrow?: number;
}

/** A carousel, unless there is nothing to slide to. */
export function Shelf({ room, narrow = 1, ...carousel }: Props): ReactNode {
  const count = Children.toArray(carousel.children).length;
  if (count > room) return <Carousel {...carousel} />;
  return (
    <SimpleGrid cols={{ base: narrow, sm: count }} spacing={{ base: 'md', sm: '1.5rem' }}>
      {carousel.children}
    </SimpleGrid>
  );
}
