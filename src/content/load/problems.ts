import { defineProblem } from '../findings.ts';

const ASK = 'Ask a developer to mend the file.';

export const missingFile = defineProblem(
  'missing-file',
  'This file is missing. Add it.',
  'The site needs this in every language. Open it, fill it in and save it.',
);

export const unknownFile = defineProblem<{ known: string[] }>(
  'unknown-file',
  ({ known }) =>
    `The site does not read this file. Remove it, or name it as one of these, with .yaml: ${known.join(', ')}.`,
  'The site does not read this file. Ask a developer to rename or remove it.',
);

export const missingLanguage = defineProblem<{ code: string }>(
  'missing-language',
  ({ code }) =>
    `There is no folder "${code}". Add it, or list only the languages that have one: languages: [da].`,
  ({ code }) => `The site has no texts in "${code}". Remove it, or ask a developer to add them.`,
);

export const notAPage = defineProblem(
  'not-a-page',
  'This file is skipped. To make it a page, end its name in .md, and start it with a title and a description between two lines of ---.',
  `This file is skipped, since it has no title and description. ${ASK}`,
);

export const badFileName = defineProblem<{ name: string }>(
  'bad-file-name',
  ({ name }) =>
    `A file's name is its address, in small letters, digits and hyphens. Rename it to ${name}, or remove it.`,
  'An address has only small letters, digits and hyphens. Choose "Edit Slug" in the menu, and give it another.',
);

export const duplicateFile = defineProblem<{ name: string }>(
  'duplicate-file',
  ({ name }) => `This is a second file named ${name}. Remove one of them.`,
  'Two files have this name. Ask a developer to remove one.',
);

export const yamlMistake = defineProblem<{ advice: string }>(
  'yaml-mistake',
  ({ advice }) => advice,
  `This was mistyped outside the editor. Type the value again and save, or if the entry does not open, ask a developer.`,
);

export const fileTooLarge = defineProblem(
  'file-too-large',
  'The file is over 1 MB. Keep only text in it, and put pictures in the images folder.',
  'The text is over 1 MB. Shorten it, and upload pictures in place of pasting their code.',
);

export const notUtf8 = defineProblem(
  'not-utf-8',
  'The file is not saved as UTF-8, which garbles letters such as æ, ø and å. Choose "Save as" and the encoding UTF-8, then check the letters on this line.',
  'Some letters here are unreadable, and show as \ufffd. Type them again.',
);

export const garbledLetters = defineProblem(
  'garbled-letters',
  'Letters on this line are garbled, as when "å" becomes "Ã¥": the file was once opened in another encoding than UTF-8. Restore it, or type the letters again.',
  'Some letters here are garbled, as when "å" becomes "Ã¥". Type them again.',
);

export const mergeConflict = defineProblem(
  'merge-conflict',
  'This is a merge conflict: two versions stand between <<<<<<< and >>>>>>>. Keep one, and delete the other and the three lines of marks.',
);

export const strayLink = defineProblem(
  'stray-link',
  'This symbolic link leads out of the content folder, or to nothing that can be published. Put the file itself here, or delete the link.',
);

export const syncConflict = defineProblem(
  'sync-conflict',
  'This file is left out: a sync program such as Dropbox made it when two people saved at once. Move its changes into the real file, and delete it.',
);

export const misplacedFile = defineProblem<{ folder: string; dir: string }>(
  'misplaced-file',
  ({ folder, dir }) => `The site does not read this file here. Move it to ${folder}, in ${dir}.`,
  ({ folder }) => `The site does not read this file here. Ask a developer to move it to ${folder}.`,
);
