// What the editor reads and writes of Sveltia's own entries in localStorage.

const ACCOUNT = 'sveltia-cms.user';
const PREFERENCES = 'sveltia-cms.prefs';

const read = (key: string) =>
  JSON.parse(localStorage.getItem(key) ?? '{}') as { token?: string } | null;

export const readToken = (): string | undefined => read(ACCOUNT)?.token;

/** The local folder needs no account, but Sveltia asks for one unless it remembers a token. */
export function signInLocally(): void {
  localStorage.setItem(ACCOUNT, JSON.stringify({ backendName: 'gitea', token: 'local' }));
}

/** The fields and the manual are in English, and `commands.ts` knows commands by their labels. */
export function preferEnglish(): void {
  localStorage.setItem(PREFERENCES, JSON.stringify({ ...read(PREFERENCES), locale: 'en-US' }));
}
