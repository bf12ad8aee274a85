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
