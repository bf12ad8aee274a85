import { findEntryFile, listContentTypes } from '../../src/editor/fields/content-types';

export const LANGUAGES = { shown: ['en', 'da'], all: ['en', 'da'] };
export const TYPES = listContentTypes({ languages: LANGUAGES, needsLegacyStatements: false });

/** The content type, language and slug of a file such as `en/ui.yaml`. */
export const findFile = (file) => findEntryFile(TYPES, `src/data/${file}`);
