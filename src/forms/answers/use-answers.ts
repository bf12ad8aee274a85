import { useEffectEvent, useLayoutEffect, useState } from 'react';
import {
  get,
  set,
  useForm,
  type FieldErrors,
  type Path,
  type PathValue,
  type Resolver,
  type UseFormRegister,
} from 'react-hook-form';
import type { ZodMiniType } from 'zod/mini';
import { storedProgress, type Answers, type Progress } from '~/schemas/forms/stored';
import { fieldsOf, isChoice, type PageField } from './page-fields';
import { readStored, store, useStored } from './tab-storage';
import { useArrival } from './use-arrival';

export interface AnswersOptions<Typed extends Answers> {
  id: string;
  /** Reads the answers back from storage. What it makes of `{}` is the empty form. */
  stored: ZodMiniType<Typed>;
  storageKey?: string;
  /** The answers that a link's query asks for, if any. */
  fromLink?: (query: URLSearchParams, answers: Typed) => Partial<Typed> | undefined;
}

export interface AnswersState<Typed extends Answers = Answers> {
  id: string;
  answers: Typed;
  isBlank: boolean;
  errors: FieldErrors<Typed>;
  register: UseFormRegister<Typed>;
  change: (name: Path<Typed>, value: string | string[]) => void;
  /** Takes in what was put in the fields without an event, as a password manager may. */
  readFields: () => Typed;
  /** Reads the fields, and shows their errors from now on. */
  validate: () => Promise<FieldErrors<Typed>>;
  /** Puts other answers in the form, with no errors. */
  replace: (answers: Typed) => void;
  progress: Progress;
  setProgress: (changes: Progress) => void;
  erase: () => void;
  /** There from an erasure until the next answer. */
  undo?: () => void;
}

const withoutBlanks = (value: object): string =>
  JSON.stringify(value, (_, part) => (part?.length === 0 ? undefined : part));

/** The tab's storage owns a form's answers. React Hook Form binds them to the fields, and validates. */
export function useAnswers<Typed extends Answers>(
  { id, stored, storageKey = `${id}_answers`, fromLink }: AnswersOptions<Typed>,
  resolver?: Resolver<Typed>,
): AnswersState<Typed> {
  const form = useForm<Typed>({ resolver, shouldFocusError: false });
  const { errors, isSubmitted } = form.formState;
  const progressKey = `${id}_progress`;

  const blank = stored.parse({});
  const read = (value: unknown): Typed => stored.safeParse(value).data ?? blank;
  const isBlank = (typed: Typed) => withoutBlanks(typed) === withoutBlanks(blank);
  const answers = read(useStored(storageKey));
  const progress = storedProgress.parse(useStored(progressKey));

  const save = useEffectEvent(() => {
    const typed = read(form.getValues());
    store(storageKey, isBlank(typed) ? undefined : typed);
  });
  useLayoutEffect(
    () => form.subscribe({ formState: { values: true }, callback: () => save() }),
    [form],
  );

  function setProgress(changes: Progress): void {
    const next = { ...storedProgress.parse(readStored(progressKey)), ...changes };
    store(progressKey, Object.values(next).some(Boolean) ? next : undefined);
  }

  const replace = (typed: Typed) => form.reset(typed, { keepFieldsRef: true });

  const change = (name: string, value: string | string[]) =>
    form.setValue(name as Path<Typed>, value as PathValue<Typed, Path<Typed>>, {
      shouldValidate: isSubmitted,
    });

  function readFields(): Typed {
    for (const field of fieldsOf(id)) if (!isChoice(field)) change(field.name, field.value);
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

  // The one rule, oldest first: what is stored, what a link asks for, what has been entered.
  useArrival(id, ({ link, entered }) => {
    const kept = read(readStored(storageKey));
    const asked = link && fromLink?.(link, kept);
    replace(entered.reduce(withEntry, structuredClone({ ...kept, ...asked })));
    if (asked || entered.length > 0) setProgress({ step: undefined });
  });

  const isEmpty = isBlank(answers) && !progress.drafted;
  const [erased, setErased] = useState<{ answers: Typed; progress: Progress }>();
  if (erased && !isEmpty) setErased(undefined);

  function erase(): void {
    const typed = readFields();
    // A second tap finds nothing, and must not cost the Undo.
    if (!isBlank(typed) || progress.drafted) setErased({ answers: typed, progress });
    replace(blank);
    store(progressKey, undefined);
  }

  return {
    id,
    answers,
    isBlank: isBlank(answers),
    errors,
    register: form.register,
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
        setProgress(erased.progress);
      }),
  };
}

/** A text takes the place of the earlier one. A tick box is an answer of its own. */
function withEntry<Typed extends Answers>(answers: Typed, field: PageField): Typed {
  const { name, value } = field;
  const others: string[] = field.type === 'checkbox' ? get(answers, name, []) : [];
  set(answers, name, isChoice(field) ? [...new Set([...others, value])] : value);
  return answers;
}
