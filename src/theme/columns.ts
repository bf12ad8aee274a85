/** The columns, `most` or fewer, that fill their rows best: four things stand two and two. */
export function countColumns(count: number, most: number): number {
  return Math.ceil(count / Math.ceil(count / most)) || 1;
}
