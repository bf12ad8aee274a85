import { getReading } from '../src/content/.server/content';
import { formatFaults } from '../src/content/.server/check/faults';
import { launchBlockers, launchWarnings } from '../src/content/.server/check/launch';

await import('./check-content');

if (!process.exitCode) {
  const reading = await getReading();
  const warnings = launchWarnings(reading);
  const blockers = launchBlockers(reading);

  if (warnings.length > 0) {
    console.warn(`\nWarnings, which do not stop the launch:\n\n${formatFaults(warnings)}`);
  }
  if (blockers.length > 0) {
    console.error(
      `\nThe site is not ready to publish. Still to replace:\n\n${formatFaults(blockers)}`,
    );
    process.exitCode = 1;
  } else {
    console.log('\nThe site is ready to publish.');
  }
}
