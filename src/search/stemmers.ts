export type Stemmer = (word: string) => string;

const STEMMERS: Record<string, () => Promise<{ stemmer: Stemmer }>> = {
  en: () => import('@orama/stemmers/english'),
  da: () => import('@orama/stemmers/danish'),
};

/** In any other language a word is its own stem. */
export async function loadStemmer(language: string): Promise<Stemmer> {
  return (await STEMMERS[language]?.())?.stemmer ?? ((word) => word);
}
