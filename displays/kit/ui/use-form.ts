import { useState, type ChangeEvent } from 'react';
import type * as z from 'zod';

type TextName<Values> = { [Name in keyof Values]: string extends Values[Name] ? Name : never }[keyof Values] &
  string;

interface FieldProps<Value> {
  name: string;
  value: Value;
  problem: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) => void;
}

export interface Form<Values> {
  values: Values;
  set: (changes: Partial<Values>) => void;
  /** For a control that is not a text field. Setting its value again clears it. */
  problem: (name: keyof Values & string) => string | undefined;
  /** The props that tie a text or select field to one value. */
  field: <Name extends TextName<Values>>(name: Name) => FieldProps<Values[Name]>;
  /** Checks the fields that `element` shows. Marks each that is wrong, and focuses the first. */
  check: (schema: z.ZodType, element: HTMLFormElement, alsoSent?: object) => boolean;
}

/** What was typed, checked by the same schema as on the server. It outlives a failed save. */
export function useForm<Values extends object>(initial: () => Values): Form<Values> {
  const [values, setValues] = useState(initial);
  const [problems, setProblems] = useState<Partial<Record<string, string>>>({});

  return {
    values,
    set(changes) {
      setValues((before) => ({ ...before, ...changes }));
      setProblems((before) =>
        Object.fromEntries(Object.entries(before).filter(([name]) => !(name in changes))),
      );
    },
    problem: (name) => problems[name],
    field: (name) => ({
      name,
      value: values[name],
      problem: problems[name],
      onChange: ({ target: { value } }) => {
        setValues((before) => ({ ...before, [name]: value }));
        setProblems((before) => ({ ...before, [name]: undefined }));
      },
    }),
    check(schema, element, alsoSent) {
      const issues = schema.safeParse({ ...values, ...alsoSent }).error?.issues ?? [];
      const wrong = [...element.querySelectorAll<HTMLInputElement>('[name]')].flatMap((control) => {
        const issue = issues.find(({ path }) => path[0] === control.name);
        return issue ? [{ control, message: issue.message }] : [];
      });
      setProblems(Object.fromEntries(wrong.map(({ control, message }) => [control.name, message])));
      wrong[0]?.control.focus();
      return wrong.length === 0;
    },
  };
}
