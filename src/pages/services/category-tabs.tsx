import '@mantine/core/styles/Tabs.layer.css';
import { Tabs } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { OfferingCard, type OfferingLabels } from '~/components/offering-card';
import { OfferingCarousel } from '~/components/offering-carousel';
import type { Offering } from '~/content/.server/views/catalogue';
import { useHydrated } from '~/router/use-hydrated';
import { replaceHash } from '~/router/history';
import type { Category } from '~/schemas/content/catalogue';
import text from '~/theme/text.module.css';
import classes from './category-tabs.module.css';

type Group = Category & { services: Offering[] };

interface Props {
  label: string;
  categories: Group[];
  labels: OfferingLabels;
}

/** Puts the selected service in the URL's hash, so that Back and a shared link return to it. */
function showInAddress(service?: Offering): void {
  if (service) replaceHash(`#${service.id}`);
}

export function CategoryTabs({ label, categories, labels }: Props): ReactNode {
  const location = useLocation();
  const hydrated = useHydrated();
  const [prerendered] = useState(hydrated ? undefined : location);
  const [tab, setTab] = useState(0);
  const [slides, setSlides] = useState<Record<number, number>>({});

  // Apply the URL's hash during render, so that its tab is visible when the router scrolls to it.
  const [followed, setFollowed] = useState<typeof location>();
  if (hydrated && followed !== location) {
    setFollowed(location);
    const isNamed = ({ id }: Offering) => `#${id}` === location.hash;
    const named = categories.findIndex(({ services }) => services.some(isNamed));
    // A link that names no service starts afresh, since that is what Back to its URL will show.
    if (named !== -1 || followed) {
      const index = Math.max(named, 0);
      setTab(index);
      setSlides({
        ...slides,
        [index]: Math.max(categories[index]?.services.findIndex(isNamed) ?? 0, 0),
      });
    }
  }

  useEffect(() => {
    // When the page was opened directly, the anchor's tab was still hidden.
    if (followed && followed === prerendered && window.scrollY === 0) {
      document.getElementById(followed.hash.slice(1))?.scrollIntoView();
    }
  }, [followed, prerendered]);

  function select(index: number, slide = slides[index] ?? 0): void {
    setTab(index);
    setSlides({ ...slides, [index]: slide });
    showInAddress(categories[index]?.services[slide]);
  }

  return (
    <Tabs
      value={String(tab)}
      onChange={(value) => select(Number(value))}
      keepMountedMode="display-none"
      variant="none"
      classNames={{
        list: classes.list,
        tab: classes.tab,
        tabLabel: classes.tabLabel,
        panel: classes.panel,
      }}
    >
      <Tabs.List aria-label={label}>
        {categories.map(({ id, name }, index) => (
          <Tabs.Tab key={id} value={String(index)}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {categories.map(({ id, name, description, services }, index) => (
        <Tabs.Panel key={id} value={String(index)}>
          <div className={classes.intro}>
            <h2 className={text.subheading}>{name}</h2>
            <p className={text.muted}>{description}</p>
          </div>
          {services.length === 1 && services[0] ? (
            <OfferingCard offering={services[0]} labels={labels} alone />
          ) : (
            <OfferingCarousel
              label={name}
              offerings={services}
              labels={labels}
              selected={slides[index] ?? 0}
              onSelect={(slide) => select(index, slide)}
              dormant={index !== tab}
            />
          )}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
