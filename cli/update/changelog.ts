/** The changelog's sections for the versions after `installed`, oldest first, as they are to be taken. */
export function listStepsSince(changelog: string, installed: string): string {
  const isNewer = (version = '') => version.localeCompare(installed, 'en', { numeric: true }) > 0;
  return changelog
    .split(/^(?=## )/m)
    .filter((section) => isNewer(/^## (\d\S*)/.exec(section)?.[1]))
    .reverse()
    .map((section) => section.trim())
    .join('\n\n');
}
