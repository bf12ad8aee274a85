import type { Font, Picture } from '../schemas/media.ts';

/** Keep the same object while a file is unchanged: the pipeline then reuses its work on it. */
export interface InputFile {
  size: number;
  /** Called only for YAML and Markdown. */
  read: () => Uint8Array;
  /** A symbolic link to something that is not content. It is never read. */
  isStrayLink?: boolean;
}

export type ProcessedImage = Picture & { bytes: Uint8Array };

/** What to keep of each axis of a variable font: one value, or a range. */
export type FontAxes = Record<string, number | { min: number; max: number }>;

type ProcessedFont = Pick<Font, 'src' | 'size' | 'metrics'> & { bytes: Uint8Array };

/** What the pipeline needs from outside. The build takes it from the disk, and the editor from the browser. */
export interface Input {
  /** The content folder's path, which prefixes the file name in each finding. */
  dir: string;
  /** By their path within the content folder, with forward slashes. */
  files: Map<string, InputFile>;
  /** Looks up a YAML file that ships in src/content, such as `defaults/en/ui.yaml`. */
  builtIn: (path: string) => InputFile | undefined;
  icons: Record<string, [tag: string, attributes: { d: string }][]>;
  /** The bytes of a picture, a font or a download, by its path in `files`. */
  readAsset: (path: string) => Promise<Uint8Array>;
  /** The size in pixels. Rejects if the bytes are no picture. An SVG has been sanitised. */
  measureImage: (image: Uint8Array) => Promise<{ width: number; height: number }>;
  /** The picture as it is published, at most `maxWidth` wide. Rejects if it is damaged. */
  processImage: (image: Uint8Array, maxWidth: number) => Promise<ProcessedImage>;
  /** A published picture squeezed into a square, as RGBA. */
  readPixels: (image: Uint8Array, size: number) => Promise<Uint8Array>;
  /** The font as it is published. Rejects if it is damaged. */
  processFont: (font: Uint8Array, axes: FontAxes) => Promise<ProcessedFont>;
  /** A photo among the downloads without its location. Only the build publishes, and needs this. */
  removeMetadata?: (photo: Uint8Array) => Promise<Uint8Array>;
}

/** The files under a folder, by their path within it. */
export const listFilesIn = ({ files }: Pick<Input, 'files'>, folder: string) =>
  [...files].flatMap(([path, file]): [string, InputFile][] =>
    path.startsWith(`${folder}/`) ? [[path.slice(folder.length + 1), file]] : [],
  );
