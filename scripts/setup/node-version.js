/**
 * Understands the two forms that `engines` uses: `^20.19.0 || >=24`.
 * @param {string} version
 * @param {string} range
 * @returns {boolean}
 */
export function satisfies(version, range) {
  return range.split('||').some((alternative) => {
    const least = alternative.replace(/[^\d.]/g, '');
    const newEnough = version.localeCompare(least, 'en', { numeric: true }) >= 0;
    return newEnough && (alternative.includes('>=') || parseInt(version) === parseInt(least));
  });
}
