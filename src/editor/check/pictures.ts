/** An SVG is drawn only if its type is given. A browser tells the other formats by their bytes. */
export function toImageBlob(bytes: Uint8Array): Blob {
  const isSvg = new TextDecoder().decode(bytes.subarray(0, 100)).trimStart().startsWith('<');
  return new Blob([bytes as BlobPart], { type: isSvg ? 'image/svg+xml' : '' });
}

async function decodeImage(bytes: Uint8Array): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(toImageBlob(bytes)) });
  // `decode()` would wait for as long as the tab is hidden.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('The browser cannot read this picture.'));
  }).finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function measureImage(bytes: Uint8Array) {
  const { naturalWidth, naturalHeight } = await decodeImage(bytes);
  return { width: naturalWidth, height: naturalHeight };
}

export async function readPixels(bytes: Uint8Array, size: number): Promise<Uint8Array> {
  const context = new OffscreenCanvas(size, size).getContext('2d');
  context?.drawImage(await decodeImage(bytes), 0, 0, size, size);
  return new Uint8Array(context?.getImageData(0, 0, size, size).data ?? []);
}
