import type { KeyFacts } from '../schemas/content/public-key.ts';
import type { Picture } from '../schemas/media.ts';

export interface InputFile {
  size: number;
  read: () => Uint8Array;
  /** A symbolic link to something that is not content. It is never read. */
  isStrayLink?: boolean;
}

/** What the pipeline needs from outside. The build takes it from the disk, and the editor from the browser. */
export interface Input {
  /** What a finding's file starts with. */
  dir: string;
  /** By their path within the content folder, with forward slashes. */
  files: Map<string, InputFile>;
  /** A file of words that stands beside the code, such as `defaults/en/ui.yaml`. */
  builtIn: (path: string) => InputFile | undefined;
  icons: Record<string, [tag: string, attributes: { d: string }][]>;
  /** The image as it is published, or the end of a sentence that says why it cannot be. */
  processImage: (original: Uint8Array) => Promise<(Picture & { bytes: Uint8Array }) | string>;
  /** The editor has none, since it does not load downloads. */
  inspectKey?: (armoured: string) => Promise<{ value?: KeyFacts; error?: string }>;
  /** A published image squeezed into a square, as RGBA. Without this, no rule looks at pictures. */
  readPixels?: (image: Uint8Array, size: number) => Promise<Uint8Array>;
}

/** The files under a folder, by their path within it. */
export const listFilesIn = (
  { files }: Pick<Input, 'files'>,
  folder: string,
): [string, InputFile][] =>
  [...files].flatMap(([path, file]) =>
    path.startsWith(`${folder}/`) ? [[path.slice(folder.length + 1), file]] : [],
  );
