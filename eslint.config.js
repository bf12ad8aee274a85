import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

// A folder may import from the rows below its own, and from no folder above it.
const LAYERS = [
  ['editor', 'pages'],
  ['layout'],
  ['forms', 'consent', 'search', 'analytics'],
  ['components'],
  ['router'],
  ['content', 'theme', 'schemas'],
  ['i18n'],
];

const NEVER = [
  { regex: '^@tabler/icons-react$', message: 'Import each icon from its own file.' },
  { regex: '^~/pages/', message: 'Only the router imports a page.' },
];

const NOT_IN_BROWSER = [
  {
    regex: '^(~/|(\\.\\./)+)content/',
    allowTypeImports: true,
    message: 'Only loaders and scripts read the content.',
  },
  { regex: '^zod$', allowTypeImports: true, message: 'The browser gets zod/mini.' },
];

// The content pipeline. A stage may import from the stages before it.
const STAGES = [
  'kinds',
  'load',
  'migrate',
  'validate',
  'select',
  'assets',
  'resolve',
  'rules',
  'assemble',
];

const laterStages = (stage) => ({
  regex: `^\\.\\./(${[...STAGES.slice(stage + 1), '\\.server'].join('|')})/|^node:`,
  message: 'A stage imports no later one, and also runs in a browser.',
});

// The editor. A folder may import from the rows before its own.
const EDITOR_LAYERS = [
  ['fields', 'paste'],
  ['files'],
  ['repository'],
  ['check'],
  ['saving'],
  ['sveltia'],
  ['widgets', 'panels'],
  ['worker'],
];

const laterEditorLayers = (layer) => ({
  regex: `^\\.\\./(${[...EDITOR_LAYERS.slice(layer + 1).flat(), 'start'].join('|')})\\b`,
  message: "The editor's imports run one way: see docs/editor.md.",
});

const notTheSite = {
  regex: `^(~/|\\.\\./\\.\\./)(${LAYERS.slice(0, 5).flat().join('|')}|content/\\.server)/|^node:`,
  message: "Only the editor's worker renders the site.",
};

function restrictImports(files, patterns) {
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [...NEVER, ...patterns] }] },
  };
}

const oneWay = (layer) => ({
  regex: `^(~/|(\\.\\./)+)(${LAYERS.slice(0, layer).flat().join('|')})/`,
  message: 'Imports run one way: see docs/architecture.md.',
});

// Its own folders are named as others are, so this goes by the alias and by depth.
const schemasOnly = {
  regex: '^(~/|(\\.\\./){3})(?!i18n/)',
  message: 'Schemas import only schemas and i18n.',
};
const ownFolderOnly = { regex: '^\\.\\./', message: 'No page imports another page.' };

export default defineConfig(
  globalIgnores(['dist', '.build', '.react-router', 'coverage', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['**/*.{js,cjs}'], rules: { 'no-undef': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [jsxA11y.flatConfigs.recommended, reactHooks.configs.flat.recommended],
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/router/history.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'history', message: 'Use ~/router/history.' }],
    },
  },
  restrictImports(['src/pages/**'], [ownFolderOnly, ...NOT_IN_BROWSER]),
  restrictImports(['src/pages/**/route.{ts,tsx}'], [ownFolderOnly]),
  restrictImports(['src/layout/**'], [oneWay(1), ...NOT_IN_BROWSER]),
  restrictImports(['src/{forms,consent,search,analytics}/**'], [oneWay(2), ...NOT_IN_BROWSER]),
  restrictImports(['src/components/**'], [oneWay(3), ...NOT_IN_BROWSER]),
  restrictImports(['src/router/**'], [oneWay(4), ...NOT_IN_BROWSER]),
  restrictImports(['src/content/**'], [oneWay(5)]),
  STAGES.map((name, stage) =>
    restrictImports([`src/content/${name}/**`], [oneWay(5), laterStages(stage)]),
  ),
  EDITOR_LAYERS.slice(0, -1).map((folders, layer) =>
    restrictImports(
      folders.map((folder) => `src/editor/${folder}/**`),
      [laterEditorLayers(layer), notTheSite],
    ),
  ),
  restrictImports(['src/theme/**'], [oneWay(5), ...NOT_IN_BROWSER]),
  restrictImports(['src/i18n/**'], [oneWay(6), ...NOT_IN_BROWSER]),
  restrictImports(['src/schemas/**'], [schemasOnly, ...NOT_IN_BROWSER]),
  restrictImports(['src/schemas/content/**'], [schemasOnly]),
);
