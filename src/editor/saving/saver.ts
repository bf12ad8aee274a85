import type { Finding } from '../../content/findings.ts';
import { valueAt } from '../../content/values.ts';
import type { Checker } from '../check/checker.ts';
import { describeField, describeFinding, type Note } from '../check/describe-finding.ts';
import type { CheckResult } from '../check/protocol.ts';
import { fillPath, type ContentType } from '../fields/content-types.ts';
import { openEntry, ORIGIN, readOrigin, rebaseEdits, type Forms } from '../files/entry-forms.ts';
import { tryParseFile } from '../files/file-text.ts';
import { readText, type Repository } from '../repository/repository.ts';
import type { Fields } from '../values.ts';
import { compareAddresses } from './compare-addresses.ts';
import { describeConflict } from './describe-conflict.ts';
import { prepareSave, type SavePlan, type SaveRequest } from './prepare-save.ts';
import { addRedirects, SETTINGS } from './redirects.ts';
import { createRewrites } from './rewrites.ts';

/** The forms to save, or the reasons for refusing. */
type Verdict = { forms: Forms } | { notes: Note[] };

type Checks = Record<'saved' | 'next', CheckResult>;

const identify = ({ severity, file, path, code, values }: Finding): string =>
  JSON.stringify([severity, file, path, code, values]);

const listPaths = (type: ContentType, slug: string): string[] =>
  type.languages.map((code) => fillPath(type.path, code, slug));

/** Decides what a save writes. Sveltia makes the commit. */
export function createSaver(repository: Repository, checker: Checker) {
  /** What the last refusal warned of. Saving again, having read it, overrules it. */
  let warned = new Set<string>();
  /** For each approved form, by its origin: the file that its edits were applied to. */
  const approved = new Map<unknown, { path: string; text?: string }>();
  const rewrites = createRewrites();

  /** The site as it is saved, and as it would be. */
  async function checkPlan({ type, slug }: SaveRequest, plan: SavePlan) {
    const texts = Object.fromEntries([
      ...listPaths(type, plan.oldSlug).map((path) => [path, undefined]),
      ...listPaths(type, slug).map((path, index) => [
        path,
        plan.after[type.languages[index] ?? ''],
      ]),
    ]);
    const uploads = Object.fromEntries(plan.uploads.map((path) => [path, undefined]));
    return {
      saved: await checker.checkSaved(),
      next: await checker.checkChanges({ texts, uploads }),
    };
  }

  /**
   * What the save would add to the entry's own files. A fault that it causes in another entry does
   * not stop it, since that entry may only be mendable afterwards.
   */
  function findNewFaults({ type, slug }: SaveRequest, plan: SavePlan, { saved, next }: Checks) {
    const paths = listPaths(type, slug);
    const known = new Set(saved.findings.map(identify));
    return next.findings.flatMap((finding) => {
      const code = type.languages[paths.indexOf(finding.file)];
      if (!code || known.has(identify(finding))) return [];
      if (finding.severity === 'error') return { finding, code };
      const [was, is] = [plan.before, plan.after].map((each) =>
        valueAt(tryParseFile(type, each[code]), finding.path ?? []),
      );
      const isTyped = typeof is === 'string' && is !== was;
      const isUpload = plan.uploads.some((path) => path.endsWith(`/${String(is)}`));
      const isSerious = finding.severity === 'blocker' || finding.path?.[0] === 'redirects';
      return isSerious && isTyped && !isUpload ? { finding, code } : [];
    });
  }

  async function review(request: SaveRequest): Promise<Verdict> {
    const { type, slug } = request;
    const snapshot = await repository.refresh();
    const forms = Object.fromEntries(
      Object.entries(request.forms).map(([code, form]) => [
        code,
        rewrites.updateOrigin(type, form, snapshot),
      ]),
    );
    const plan = prepareSave({ ...request, forms }, snapshot);
    const locate = (code: string) => ({
      type,
      slug,
      code,
      text: plan.after[code],
      form: forms[code],
    });
    const conflicts = plan.conflicts.map((conflict) => ({
      ...describeField(locate(conflict.code), conflict.path),
      message: describeConflict(conflict),
      warning: JSON.stringify([type.name, slug, conflict.code, conflict.path, conflict.theirs]),
    }));
    const checks = await checkPlan(request, plan);
    const faults = findNewFaults(request, plan, checks).map(({ finding, code }) => {
      const note = describeFinding(finding, locate(code));
      if (finding.severity === 'error') return { ...note, warning: undefined };
      const effect =
        finding.severity === 'blocker' ? ' The site cannot be published with this.' : '';
      const message = `${note.message}${effect} Save again to keep it for now.`;
      return { ...note, message, warning: identify(finding) };
    });
    const notes = [...conflicts, ...faults];
    const isRefused = notes.some(({ warning }) => !warning || !warned.has(warning));
    warned = new Set(isRefused ? notes.flatMap(({ warning }) => warning ?? []) : []);
    if (isRefused) return { notes };

    // Sveltia's commit holds only the entry. The redirects go first, since a page outranks them:
    // if the save then fails, they do nothing.
    const { moved } = compareAddresses(checks.saved.pages, checks.next.pages);
    if (type.path !== SETTINGS) await addRedirects(repository, moved);

    const saved = openEntry(type, slug, plan.after);
    for (const [code, form] of Object.entries(saved))
      approved.set(form[ORIGIN], {
        path: fillPath(type.path, code, plan.oldSlug),
        text: plan.before[code],
      });
    return { forms: saved };
  }

  /**
   * Sveltia's `toFile`, its last call before a commit. A form that `review` has not seen is of an
   * entry that Sveltia rewrites because a service or a picture was renamed or deleted.
   */
  async function write(type: ContentType, form: Fields): Promise<string> {
    const { slug = '', code = '', texts = {} } = readOrigin(form) ?? {};
    const reviewed = approved.get(form[ORIGIN]);
    approved.delete(form[ORIGIN]);
    const snapshot = await repository.refresh();
    const current = readText(snapshot, reviewed?.path ?? fillPath(type.path, code, slug));
    const overtaken = new Error(
      `Someone has just changed ${type.label}. Nothing was saved. Try again.`,
    );
    if (reviewed) {
      if (current !== reviewed.text) throw overtaken;
      return texts[code] ?? '';
    }
    const updated = rewrites.updateOrigin(type, form, snapshot);
    const { text, conflicts } = rebaseEdits(type, code, updated, current);
    if (conflicts.length > 0) throw overtaken;
    rewrites.record(type, form, current);
    return text;
  }

  return { review, write };
}

export type Saver = ReturnType<typeof createSaver>;
