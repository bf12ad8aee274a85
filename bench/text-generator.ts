const splitWords = (text: string) => text.match(/\p{L}+/gu) ?? [];

/**
 * Returns a writer of new text, as long as a given model, in which each word follows the last
 * somewhere in the samples. Copied text would compress to nothing and flatter the page weights.
 */
export function createTextGenerator(samples: string[]): (model: string) => string {
  const words = samples.flatMap((sample) => splitWords(sample.toLowerCase()));
  const followers = new Map<string, string[]>();
  for (const [index, word] of words.slice(1).entries()) {
    const previous = words[index] ?? '';
    followers.set(previous, [...(followers.get(previous) ?? []), word]);
  }

  // Park and Miller's generator: unlike Math.random, it gives every run the same text.
  let state = 1;
  function pick(choices: string[]) {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length] ?? '';
  }

  return (model) => {
    let word = '';
    const text = splitWords(model)
      .map(() => (word = pick(followers.get(word) ?? words)))
      .join(' ');
    return text ? text.charAt(0).toUpperCase() + text.slice(1) : model;
  };
}
