import { getReading } from '../src/content/.server/content';
import { ContentError, formatFaults } from '../src/content/.server/check/faults';

try {
  const { warnings } = await getReading();
  if (warnings.length > 0) console.warn(`Warnings:\n\n${formatFaults(warnings)}\n`);
  console.log('The content is in order.');
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
