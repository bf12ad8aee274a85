/** The first line of a built `.data` file: the version of the code that can read the rest. */
export function dataStamp(version: string): string {
  return `${version}\n`;
}
