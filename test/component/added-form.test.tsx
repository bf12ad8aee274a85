import { expect, test } from 'vitest';
import { button, render } from '../support/render';
import { CallbackForm } from '../types/callback-form';
import {
  draftPanel,
  draftText,
  errorMessages,
  everythingStored,
  field,
  fillIn,
  load,
  mailClient,
  shared,
  TO,
} from './form-helpers';

const form = <CallbackForm labels={shared} />;
const { sender } = shared;

test('a form with only the required settings validates, is kept, drafts and is erased', async () => {
  const { mails } = mailClient();
  const first = render(form);
  expect(everythingStored()).toBe('{}');
  await fillIn(first.user, { [sender.name]: 'Åse', [sender.email]: 'aase@holm.test' });
  await first.user.click(button('Send'));
  expect(errorMessages()).toEqual(['Topic is required']);
  await fillIn(first.user, { Topic: 'Audit', Details: 'In May' });
  await first.user.click(button('Send'));
  expect(mails()).toEqual([{ to: TO, subject: 'Audit', body: 'Åse: In May' }]);

  const { user } = load(form);
  expect(field('Topic')).toHaveValue('Audit');
  expect(draftText()).toHaveValue('Åse: In May');
  expect(draftPanel()).not.toHaveTextContent(shared.draft.outdated);

  await user.click(button(shared.erasing.erase));
  expect(field('Topic')).toHaveValue('');
  expect(everythingStored()).toBe('{}');
  await user.click(button('Send'));
  expect(errorMessages()).toEqual([sender.nameRequired, sender.emailRequired, 'Topic is required']);
});
