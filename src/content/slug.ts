const DANISH: Record<string, string> = { æ: 'ae', ø: 'oe', å: 'aa' };

/** Words as an address writes them: `Rådgivning` is `raadgivning`. */
export function slugify(words: string): string {
  const plain = words
    .normalize()
    .toLowerCase()
    .replace(/[æøå]/g, (letter) => DANISH[letter] ?? letter)
    .normalize('NFD')
    .replace(/[\p{M}\p{Cf}'’]/gu, '');
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? '';
}
