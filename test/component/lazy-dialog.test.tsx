import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openDialog, useDialog } from '../../src/router/open-dialog';
import { createLazyDialog } from '../../src/components/loading/lazy-dialog';
import { elapse, render, shell } from '../support/render';

const failure = () => screen.queryByRole('dialog', { name: shell.connection.title });

function openStalled() {
  let arrive;
  const code = new Promise((resolve) => (arrive = resolve));
  const Dialog = createLazyDialog(() => code);
  const Page = () => <Dialog {...useDialog('menu')} />;
  const { user } = render(<Page />);
  act(() => openDialog('menu'));
  return { user, arrive: () => act(async () => arrive(({ opened }) => opened && <p>Here</p>)) };
}

test('a stalled dialog shows progress, then the failure, and still opens if it arrives', async () => {
  const { arrive } = openStalled();
  await elapse(299);
  expect(screen.queryByRole('progressbar')).toBeNull();
  await elapse(1);
  expect(screen.getByRole('progressbar')).toBeVisible();
  await elapse(10_000);
  expect(failure()).toBeVisible();
  await arrive();
  expect(screen.getByText('Here')).toBeVisible();
  expect(failure()).toBeNull();
});

test('Escape gives up on a dialog that is on its way', async () => {
  const { user, arrive } = openStalled();
  await user.keyboard('{Escape}');
  await elapse(10_000);
  expect(failure()).toBeNull();
  await arrive();
  expect(screen.queryByText('Here')).toBeNull();
});
