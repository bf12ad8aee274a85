import { expect, test } from 'vitest';
import * as edits from '../../../src/editor/widgets/markdown/edits';

/** A text with its selection between « and ». */
const toState = (marked) => ({
  value: marked.replace(/[«»]/g, ''),
  selectionStart: marked.indexOf('«'),
  selectionEnd: marked.indexOf('»') - 1,
});

function apply(command, marked, mark) {
  const state = toState(marked);
  const { range, text } = edits[command](state, mark);
  return state.value.slice(0, range[0]) + text + state.value.slice(range[1]);
}

test.each([
  ['toggleInline', '**', 'a «word »b', 'a **word** b'],
  ['toggleInline', '**', 'a rå«»d b', 'a **råd** b'],
  ['toggleInline', '**', 'a «**word**» b', 'a word b'],
  ['toggleInline', '**', '«a\n\nb»', '**a**\n\n**b**'],
  ['toggleInline', '**', '**«a**\n\n**b»**', 'a\n\nb'],
  ['toggleInline', '**', 'a «»', 'a ****'],
  ['toggleInline', '*', '**«a»**', '***a***'],
  ['toggleInline', '*', '***«a»***', '**a**'],
  ['toggleLines', '## ', 'a\n\nTwo wo«»rds', 'a\n\n## Two words'],
  ['toggleLines', '## ', '### A«»', '## A'],
  ['toggleLines', '## ', '## A«»', 'A'],
  ['toggleLines', '- ', '«a\n\nb\n»c', '- a\n- b\n\nc'],
  ['toggleLines', '1. ', '«- a\n- b»', '1. a\n2. b'],
  ['toggleLines', '1. ', '«1. a\n2. b»', 'a\nb'],
  ['toggleLines', '> ', '«a\n\n- b»', '> a\n> \n> - b'],
  ['toggleCode', '', 'Run «ls»', 'Run `ls`'],
  ['toggleCode', '', 'a\n«b\nc»', 'a\n\n```\nb\nc\n```'],
  ['insertBlock', 'X', 'a«»\nb', 'a\n\nX\n\nb'],
])('%s with %j turns %j into %j', (command, mark, before, after) =>
  expect(apply(command, before, mark)).toBe(after),
);

test.each([
  ['```\n«»\n```', true],
  ['```sh\nls\n«»', true],
  ['a `«»` b', true],
  ['```\nls\n```\n\n«»', false],
  ['a `b` «»', false],
])('whether the caret of %j is in code is %s', (marked, isInCode) =>
  expect(edits.isInCode(toState(marked))).toBe(isInCode),
);
