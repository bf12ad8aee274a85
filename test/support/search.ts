/** An entry of the search index, with nothing in it but what is given. */
export const entry = (title, fields = {}) => ({
  title,
  description: '',
  keywords: [],
  headings: [],
  passages: [],
  kind: 'service',
  href: '/page',
  ...fields,
});
