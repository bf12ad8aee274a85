/** The `d` attributes of a Tabler icon. A page carries its own icons, and no table of the rest. */
export type IconPaths = string[];

/** An image ready for an `<img>`. One at an external address has no known size. */
export interface Picture {
  src: string;
  width?: number;
  height?: number;
}

/** Whether it is one of the site's own drawings. An editor's pictures are never in that folder. */
export const isDrawing = (picture?: Picture): boolean =>
  Boolean(picture?.src.startsWith('/static/'));

/** The lightest and the heaviest weight, which differ only in a variable font. */
export type Weights = [min: number, max: number];

/** In ems. `width` is that of an average letter. */
export type FontMetrics = Record<'width' | 'ascent' | 'descent' | 'lineGap', number>;

/** One file of the firm's own typeface. */
export interface Font {
  /** Within the `fonts` folder. */
  name: string;
  src: string;
  weights: Weights;
  isItalic: boolean;
  /** Those of æ, ø and å, small and capital, that it has no shape for. */
  missingLetters: string[];
  /** The published file's bytes, and its metrics when regular and bold. Only the build measures. */
  size?: number;
  metrics?: Record<'regular' | 'bold', FontMetrics>;
}
