import icons from '@tabler/icons/tabler-nodes-outline.json?raw';
import { detectEnding } from '../../content/assets/file-content.ts';
import type { Input, InputFile } from '../../content/input.ts';
import { IGNORED_FILES } from '../../content/load/ignored-files.ts';
import { BUILT_IN } from '../built-in.ts';
import { toImageBlob } from '../check/pictures.ts';
import type { Changes, PageServices } from '../check/protocol.ts';
import type { RepositoryFile } from '../repository/repository.ts';
import { DATA } from '../setup.ts';

const ICONS = JSON.parse(icons) as Input['icons'];

/** Takes the place of a picture whose bytes cannot be had. */
const STAND_IN = new TextEncoder().encode(
  '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512"><path d="M0 0h512v512H0z" fill="gray"/></svg>',
);

interface File extends InputFile {
  sha?: string;
  download?: () => Promise<Uint8Array>;
  /** What the pipeline said of it rests on the stand-in. */
  isUnchecked?: boolean;
}

const fromBytes = (bytes: Uint8Array): File => ({ size: bytes.length, read: () => bytes });
const fromText = (text: string): File => fromBytes(new TextEncoder().encode(text));
const toContentPath = (path: string): string => path.slice(DATA.length + 1).normalize();

/** Holds the repository's files as the pipeline takes them. An unchanged file keeps its object. */
export function createPipelineInputs(page: PageServices) {
  const builtIn = new Map(Object.entries(BUILT_IN).map(([path, it = '']) => [path, fromText(it)]));
  const uploads = new Map<string | undefined, File>([[undefined, fromBytes(STAND_IN)]]);
  let saved = new Map<string, File>();

  function setFiles(files: Map<string, RepositoryFile>): void {
    const next = [...files].map(([path, { sha, size, bytes, isLink }]): [string, File] => {
      const old = saved.get(toContentPath(path));
      const download = () => page.readFile(path, sha);
      const file = { ...fromBytes(bytes ?? STAND_IN), sha, size, download, isStrayLink: isLink };
      return [toContentPath(path), old?.sha === sha && !old.isUnchecked ? old : file];
    });
    saved = new Map(
      next
        .filter(([path]) => !path.split('/').some((name) => IGNORED_FILES.test(name)))
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  }

  function findUpload(address?: string): File {
    const download = async () => new Uint8Array(await (await fetch(address ?? '')).arrayBuffer());
    const file = uploads.get(address) ?? { ...fromBytes(STAND_IN), download };
    uploads.set(address, file);
    return file;
  }

  async function readAsset(file: File | undefined, path: string): Promise<Uint8Array> {
    if (!file?.download) return STAND_IN;
    const bytes = await file.download().catch(() => undefined);
    // The build reads a TIFF, and most browsers do not.
    file.isUnchecked =
      !bytes || (path.startsWith('images/') && (await detectEnding(bytes)) === 'tif');
    return bytes && !file.isUnchecked ? bytes : STAND_IN;
  }

  const processImage: Input['processImage'] = async (bytes, maxWidth) => {
    const blob = toImageBlob(bytes);
    // Unlike an <img>, this rejects a file that is cut short, as the build does.
    const { width, height } = await (blob.type
      ? page.measureImage(bytes)
      : createImageBitmap(blob));
    const scale = blob.type ? 1 : Math.min(1, maxWidth / width);
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    return { ...size, bytes, src: URL.createObjectURL(blob) };
  };

  function toPipelineInput(changes?: Changes): Input {
    const files = new Map(saved);
    for (const [path, address] of Object.entries(changes?.uploads ?? {}))
      files.set(toContentPath(path), findUpload(address));
    for (const [path, text] of Object.entries(changes?.texts ?? {}))
      if (text === undefined) files.delete(toContentPath(path));
      else files.set(toContentPath(path), fromText(`${text}\n`));
    return {
      dir: DATA,
      files,
      builtIn: (path) => builtIn.get(path),
      icons: ICONS,
      readAsset: (path) => readAsset(files.get(path), path),
      measureImage: (bytes) => page.measureImage(bytes),
      readPixels: (bytes, size) => page.readPixels(bytes, size),
      processImage,
      // A preview can show the font as it was uploaded.
      processFont: async (bytes) => ({
        bytes,
        src: URL.createObjectURL(new Blob([bytes.slice()])),
      }),
    };
  }

  const listUnchecked = () => [...saved].flatMap(([path, file]) => (file.isUnchecked ? path : []));
  return { setFiles, toPipelineInput, listUnchecked };
}
