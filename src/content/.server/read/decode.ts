function encodingOf([first, second]: Uint8Array): string {
  // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file in UTF-8 or UTF-16, with plain line ends. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n').normalize();
}

/** The first line that holds bytes of another encoding. Which one cannot be told, only guessed. */
export function undecodableLine(text: string): number | undefined {
  const index = text
    .split('\n')
    .findIndex((line) => line.includes('\ufffd') || line.includes('\0'));
  return index < 0 ? undefined : index + 1;
}
