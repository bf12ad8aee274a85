export type Stemmer = (word: string) => string;

const STEMMERS: Record<string, () => Promise<Stemmer>> = {
  en: async () => (await import('@orama/stemmers/english')).stemmer,
  async da() {
    const { stemmer } = await import('@orama/stemmers/danish');
    // Stem twice, since one pass removes one suffix, and would not match "overvågningen" to
    // "overvåger".
    return (word) => stemmer(stemmer(word).replace(/(?<=.{5})n?ing$/, ''));
  },
};

/** In any other language a word is its own stem. */
export async function loadStemmer(language: string): Promise<Stemmer> {
  return (await STEMMERS[language]?.()) ?? ((word) => word);
}
