import { SimpleGrid, type SimpleGridProps } from '@mantine/core';
import { Children, type ComponentProps, type ReactNode } from 'react';
import { Carousel } from './carousel/carousel';

interface Props extends ComponentProps<typeof Carousel> {
  /** Up to this many children are shown as a grid. */
  gridLimit: number;
  /** The grid's columns at each width, for this many children. */
  gridColumns: (count: number) => SimpleGridProps['cols'];
}

/** A carousel, unless there are so few slides that all can be shown at once. */
export function CarouselOrGrid({ gridLimit, gridColumns, ...carousel }: Props): ReactNode {
  const count = Children.toArray(carousel.children).length;
  if (count > gridLimit) return <Carousel {...carousel} />;
  return (
    <SimpleGrid cols={gridColumns(count)} spacing={{ base: 'md', sm: '1.5rem' }}>
      {carousel.children}
    </SimpleGrid>
  );
}
