import { expect, test } from 'vitest';
import { applyEdits, openEntry } from '../../../src/editor/files/entry-forms';
import { findFile } from '../../support/editor-types';

test('a typeface that is written as one name opens ticked, and can be given more files', () => {
  const { type } = findFile('site.yaml');
  const form = openEntry(type, 'site', { en: 'fonts:\n  text: a.ttf' }).en;
  expect(form.fonts.text).toEqual(['a.ttf']);
  expect(applyEdits(type, 'en', form).fonts).toEqual({ text: 'a.ttf' });

  const fonts = { ...form.fonts, text: ['a.ttf', 'b.ttf'] };
  expect(applyEdits(type, 'en', { ...form, fonts }).fonts).toEqual({ text: ['a.ttf', 'b.ttf'] });
});
