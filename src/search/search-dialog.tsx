import { readEntry, updateEntry } from '~/router/history';
import { suspendDialog, type DialogProps } from '~/router/open-dialog';
import '~/theme/dialog-styles';
import '@mantine/core/styles/Input.layer.css';
import '@mantine/core/styles/ScrollArea.layer.css';
import '@mantine/spotlight/styles.layer.css';
import { VisuallyHidden } from '@mantine/core';
import { useForceUpdate } from '@mantine/hooks';
import { createSpotlight, Spotlight, useSpotlight } from '@mantine/spotlight';
import IconSearch from '@tabler/icons-react/icons/IconSearch';
import IconX from '@tabler/icons-react/icons/IconX';
import { Fragment, useEffect, useMemo, useState, type FC, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { fill } from '~/i18n/fill';
import { IconButton } from '~/components/icon-button';
import type { SearchData } from '~/content/.server/views/search-data';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import { createFinder, type Finder, type Result } from './find';
import type { Highlighted } from './passage';
import classes from './search-dialog.module.css';
import { takeTypedAhead } from './typed-ahead';

const LIST_ID = 'search-results';

const withMarks = (pieces: Highlighted): ReactNode =>
  pieces.map((piece, place) => (place % 2 === 1 ? <mark key={place}>{piece}</mark> : piece));

/** Resolves to the dialog, once the index is built. */
export async function createSearchDialog(data: SearchData): Promise<FC<DialogProps>> {
  const find = await createFinder(data);
  return function WithIndex(props) {
    return <SearchDialog labels={data.labels} slugs={data.slugs} find={find} {...props} />;
  };
}

function SearchDialog({
  labels,
  slugs,
  find,
  opened,
  onClose,
}: DialogProps & Pick<SearchData, 'labels' | 'slugs'> & { find: Finder }): ReactNode {
  const { base } = useShell().language;
  const navigate = useNavigate();
  const [[store, spotlight]] = useState(createSpotlight);
  const { query, selected } = useSpotlight(store);
  // The arrow keys move Spotlight's selection without telling React.
  const rerender = useForceUpdate();
  useEffect(() => {
    if (!opened) return spotlight.close();
    spotlight.open();
    const { query: earlier } = readEntry();
    if (earlier) store.setState({ ...store.getState(), query: earlier, selected: 0 });
  }, [opened, spotlight, store]);

  /** Opens a result. Back then returns to the search, with its query. */
  function go(href = '/contact'): void {
    updateEntry({ query: store.getState().query });
    suspendDialog();
    void navigate(localise(href, { base, slugs }));
  }

  function enterTypedAhead(): void {
    const [typed, afterEnter] = takeTypedAhead().trimStart().split('\n');
    if (typed) store.setState({ ...store.getState(), query: typed, selected: 0 });
    if (typed && afterEnter !== undefined) go(find(typed)[0]?.href);
  }

  const found = useMemo(() => find(query), [find, query]);
  const contact: Result = {
    title: [labels.contact],
    passage: [labels.contactDescription],
    kind: 'page',
    href: '/contact',
  };
  const shown = found.length > 0 ? found : [contact];

  return (
    <Spotlight.Root
      store={store}
      shortcut={null}
      yOffset="clamp(0.5rem, 50dvh - 12rem, 5rem)"
      onSpotlightClose={onClose}
      size={680}
      // A fade would compete with the first keystroke.
      transitionProps={{ duration: 0 }}
      overlayProps={{ color: 'var(--overlay)', backgroundOpacity: 0.7 }}
      classNames={{ search: classes.input, actionsList: classes.list, action: classes.result }}
      attributes={{ content: { 'data-surface': 'paper', 'aria-label': labels.label } }}
    >
      <div className={classes.bar}>
        <IconSearch size={22} aria-hidden />
        {/* Spotlight moves a highlight that screen readers miss, unless it is a combobox. */}
        <Spotlight.Search
          role="combobox"
          aria-label={labels.label}
          aria-expanded
          aria-controls={LIST_ID}
          aria-activedescendant={shown[selected] && `${LIST_ID}-${selected}`}
          placeholder={labels.placeholder}
          autoComplete="off"
          flex={1}
          data-autofocus
          onFocus={enterTypedAhead}
          onKeyDown={({ key }) => key.startsWith('Arrow') && rerender()}
        />
        <IconButton label={labels.close} onClick={onClose}>
          <IconX size={20} aria-hidden />
        </IconButton>
      </div>
      <div role="status">
        {found.length > 0 ? (
          <VisuallyHidden>{fill(labels.count, { count: found.length })}</VisuallyHidden>
        ) : (
          <p className={classes.noMatch}>{labels.noMatch}</p>
        )}
      </div>
      <Spotlight.ActionsList>
        {/* The listbox itself scrolls, since a scroll area around it could not be reached by keyboard. */}
        <div id={LIST_ID} role="listbox" aria-label={labels.label} className={classes.results}>
          {shown.map(({ title, passage, kind, href }, index) => (
            <Spotlight.Action
              key={index}
              // Spotlight.Action does not pass `id` on to its element.
              renderRoot={(props) => <button {...props} id={`${LIST_ID}-${index}`} />}
              role="option"
              aria-selected={index === selected}
              data-selected={index === selected || undefined}
              onClick={() => go(href)}
            >
              {/* Remount when the text changes, since browser translation replaces text nodes behind React's back. */}
              <Fragment key={String([title, passage])}>
                <strong>{withMarks(title)}</strong>
                <span className={text.label}>{labels.kinds[kind]}</span>
                <span className={classes.passage}>{withMarks(passage)}</span>
              </Fragment>
            </Spotlight.Action>
          ))}
        </div>
      </Spotlight.ActionsList>
    </Spotlight.Root>
  );
}
