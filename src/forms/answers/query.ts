/** Only these parameters of a query, which may also hold such things as an advert's click id. */
export const pickParams = (query: string, parameters: string[]): string =>
  String(
    new URLSearchParams(
      [...new URLSearchParams(query)].filter(([name]) => parameters.includes(name)),
    ),
  );

/** Appends the values that the list does not have yet. */
export const union = (list: string[], added: string[]): string[] => [
  ...new Set([...list, ...added]),
];
