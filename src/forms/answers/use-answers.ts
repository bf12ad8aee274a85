import { useWindowEvent } from '@mantine/hooks';
import { useEffectEvent, useLayoutEffect, useReducer, useState } from 'react';
import {
  useForm,
  type FieldErrors,
  type Path,
  type PathValue,
  type Resolver,
  type UseFormRegister,
} from 'react-hook-form';
import { useLocation } from 'react-router';
import type { ZodMiniType } from 'zod/mini';
import { storedProgress, type Answers, type Progress } from '~/schemas/forms/stored';
import type { Field } from './early-answers';
import { pickParams } from './query';
import { readStored, store, useStored } from './tab-storage';
import { useArrival } from './use-arrival';

export interface AnswersOptions<Typed extends Answers> {
  id: string;
  /** Parses the answers from storage. Parsing `{}` must give the empty form. */
  stored: ZodMiniType<Typed>;
  storageKey?: string;
  /** The query parameters that `fromLink` reads. No other is passed to it, or stored. */
  parameters?: string[];
  /** What a link's query adds to the answers, if anything. */
  fromLink?: (query: URLSearchParams, answers: Typed) => Partial<Typed> | undefined;
}

export interface AnswersState<Typed extends Answers> {
  id: string;
  storageKey: string;
  answers: Typed;
  /** The empty form, plus the answers that the URL's query gives. */
  initial: Typed;
  /** Whether the form is empty, or equal to `initial`. */
  isBlank: boolean;
  errors: FieldErrors<Typed>;
  register: UseFormRegister<Typed>;
  /**
   * The React `key` of text fields. Remounting a field is the only way to clear the browser's undo
   * history.
   */
  fieldKey: number;
  change: (name: Path<Typed>, value: unknown) => void;
  /**
   * Reads values from the DOM, since a password manager may fill fields without firing an event.
   */
  readFields: () => Typed;
  /** Reads the fields, and shows their errors from now on. */
  validate: () => Promise<FieldErrors<Typed>>;
  /** Puts other answers in the form, with no errors. */
  replace: (answers: Typed) => void;
  progress: Progress;
  setProgress: (changes: Progress) => void;
  erase: () => void;
  /**
   * Restores erased answers. It is defined from an erasure until the next input, or until the page
   * is left.
   */
  undo?: () => void;
}

const withoutBlanks = (value: object): string =>
  JSON.stringify(value, (_, part) => (part?.length === 0 ? undefined : part));

const isSame = (one: object, other: object): boolean => withoutBlanks(one) === withoutBlanks(other);

/** The tab's storage owns a form's answers. React Hook Form binds them to the fields, and validates. */
export function useAnswers<Typed extends Answers>(
  { id, stored, storageKey = `${id}_answers`, parameters = [], fromLink }: AnswersOptions<Typed>,
  resolver?: Resolver<Typed>,
): AnswersState<Typed> {
  const form = useForm<Typed>({ resolver, shouldFocusError: false });
  const { errors, isSubmitted } = form.formState;
  const [fieldKey, renewFields] = useReducer((key) => key + 1, 0);
  const progressKey = `${id}_progress`;

  const query = pickParams(useLocation().search, parameters);
  const askedFor = (typed: Typed) => fromLink?.(new URLSearchParams(query), typed);
  const empty = stored.parse({});
  const initial = { ...empty, ...askedFor(empty) };
  const isBlank = (typed: Typed) => isSame(typed, empty) || isSame(typed, initial);

  const read = (value: unknown): Typed => stored.safeParse(value).data ?? empty;
  const answers = read(useStored(storageKey));
  const progress = storedProgress.parse(useStored(progressKey));

  const readProgress = () => storedProgress.parse(readStored(progressKey));

  function setProgress(changes: Progress): void {
    const next = { ...readProgress(), ...changes };
    // A visitor who moves on a step, or submits, has accepted the answers that links gave.
    if (changes.step ?? changes.drafted) next.beforeLinks = changes.beforeLinks;
    store(progressKey, Object.values(next).some(Boolean) ? next : undefined);
  }

  const save = useEffectEvent(() => {
    const typed = read(form.getValues());
    if (!isSame(typed, read(readStored(storageKey)))) setProgress({ beforeLinks: undefined });
    store(storageKey, isSame(typed, empty) ? undefined : typed);
  });
  useLayoutEffect(
    () => form.subscribe({ formState: { values: true }, callback: () => save() }),
    [form],
  );

  const replace = (typed: Typed) => form.reset(typed, { keepFieldsRef: true });

  const change = (name: string, value: unknown) =>
    form.setValue(name as Path<Typed>, value as PathValue<Typed, Path<Typed>>, {
      shouldValidate: isSubmitted,
    });

  function readFields(): Typed {
    const texts = `[data-form="${id}"]:not([type=checkbox], [type=radio])`;
    for (const { name, value } of document.querySelectorAll<Field>(texts)) change(name, value);
    return read(form.getValues());
  }

  async function validate(): Promise<FieldErrors<Typed>> {
    readFields();
    let found: FieldErrors<Typed> = {};
    await form.handleSubmit(
      () => {},
      (faults) => (found = faults),
    )();
    return found;
  }

  /** Shows `base` with a link's answers, and records what they replace for a general link to undo. */
  function applyLink(base: Typed, linked: Answers, earlier?: Answers): void {
    const replaced = Object.entries(base).filter(
      ([name, value]) => name in linked && !isSame([value], [linked[name]]),
    );
    replace({ ...base, ...linked });
    const beforeLinks =
      replaced.length > 0 ? { ...Object.fromEntries(replaced), ...earlier } : earlier;
    setProgress({ beforeLinks });
  }

  useArrival({ id, storageKey, query }, ({ isFollowed, isGeneral, changed = [], isRestored }) => {
    const { beforeLinks } = readProgress();
    // Input from before hydration wins over a link's answer, and over undoing one.
    const undone = Object.entries(isGeneral ? { ...beforeLinks } : {}).filter(
      ([name]) => !changed.includes(name),
    );
    const kept = read({ ...read(readStored(storageKey)), ...Object.fromEntries(undone) });
    const asked = isFollowed ? askedFor(kept) : undefined;
    const added = Object.entries(asked ?? {}).filter(
      ([name, value]) => Array.isArray(value) || !changed.includes(name),
    );
    const linked = Object.fromEntries(added);
    if (isGeneral || changed.length > 0) {
      replace({ ...kept, ...linked });
      setProgress({ beforeLinks: undefined });
    } else applyLink(kept, linked, beforeLinks);
    if (asked || changed.length > 0) setProgress({ step: undefined });
    // The answers may have been erased on a later page.
    if (isRestored) renewFields();
  });

  const [erased, setErased] = useState<{ answers: Typed; progress: Progress }>();
  if (erased && (!isBlank(answers) || progress.drafted)) setErased(undefined);
  useWindowEvent('pagehide', () => setErased(undefined));

  function erase(): void {
    const typed = readFields();
    // A second tap on Erase finds a blank form, and must not overwrite what Undo restores.
    if (!isBlank(typed) || progress.drafted) setErased({ answers: typed, progress });
    store(progressKey, undefined);
    applyLink(empty, initial);
    renewFields();
  }

  return {
    id,
    storageKey,
    answers,
    initial,
    isBlank: isBlank(answers),
    errors,
    register: form.register,
    fieldKey,
    change,
    readFields,
    validate,
    replace,
    progress,
    setProgress,
    erase,
    undo:
      erased &&
      (() => {
        replace(erased.answers);
        store(progressKey, undefined);
        setProgress(erased.progress);
      }),
  };
}
