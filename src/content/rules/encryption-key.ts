import { defineProblem, findingAtField, type Problem, type Severity } from '../findings.ts';
import { listSampleMarks } from '../validate/sample-marks.ts';
import { forEachLocale } from './rule.ts';

const NOTICE_MS = 60 * 24 * 60 * 60 * 1000;
const SAMPLE_FINGERPRINT = '504E6ECC8B9878FB03AAA736BBA73F2DE3F2E0EF';

type Dated = { time: number };
const formatTime = (time: number): string => new Date(time).toISOString().slice(0, 10);

const sampleKey = defineProblem(
  'sample-key',
  "The sample's key, whose mail nobody can read. Use your own, or remove the line.",
  "This is the sample's key, whose mail nobody can read. Pick your own, or empty the field.",
);

const keyNotValidYet = defineProblem<Dated>(
  'key-not-valid-yet',
  ({ time }) =>
    `The key is not valid until ${formatTime(time)}, so the forms offer no encryption yet. Check the clock of the computer that made it, and make a new one.`,
);

const keyExpires = defineProblem<Dated>(
  'key-expires',
  ({ time }) => `The key expires on ${formatTime(time)}. Extend it, and export it again.`,
);

const keyExpired = defineProblem<Dated>(
  'key-expired',
  ({ time }) =>
    `The key expired on ${formatTime(time)}, so the forms offer no encryption. Extend it, and export it again.`,
);

const keyDefeatsGnuPg = defineProblem(
  'key-defeats-gnupg',
  'This key asks for the newer kind of OpenPGP message (RFC 9580), which GnuPG cannot read. Check that your mail program can, or make a key with GnuPG or Thunderbird.',
);

/** Expiry is only a warning, since it must not hold back a page in an emergency. */
export const encryptionKey = forEachLocale(({ settings }) => {
  const {
    fingerprint,
    validFrom,
    expiresAt = Infinity,
    defeatsGnuPg,
  } = settings.value?.encryptionKey ?? {};
  const report = (problem: Problem, severity: Severity = 'warning') => [
    findingAtField(settings, ['encryptionKey'], problem, severity),
  ];
  if (fingerprint === SAMPLE_FINGERPRINT)
    return report(sampleKey(), listSampleMarks(settings).length > 0 ? 'sample' : 'blocker');
  if (validFrom) return report(keyNotValidYet({ time: validFrom }));
  if (expiresAt <= Date.now()) return report(keyExpired({ time: expiresAt }));
  return [
    ...(expiresAt <= Date.now() + NOTICE_MS ? report(keyExpires({ time: expiresAt })) : []),
    ...(defeatsGnuPg ? report(keyDefeatsGnuPg()) : []),
  ];
});
