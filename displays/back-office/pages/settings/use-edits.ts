import { useState } from 'react';
import { useForm, type Form } from '#kit/ui/use-form.ts';

/** The fields of `after` that are not as `before`. */
export function differences<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changed: Partial<Values> = {};
  for (const name in after) if (after[name] !== before[name]) changed[name] = after[name];
  return changed;
}

const hasAny = (fields: object): boolean => Object.keys(fields).length > 0;

export interface Edits<Values> extends Form<Values> {
  changes: Partial<Values>;
  unsaved: boolean;
  discard: () => void;
  markSaved: (sent: Partial<Values>) => void;
}

/** A form over something stored. When that changes elsewhere, untouched fields follow and typed ones stay. */
export function useEdits<Values extends object>(stored: Values): Edits<Values> {
  const form = useForm(() => stored);
  const [lastRead, setLastRead] = useState(stored);
  const [saved, setSaved] = useState(stored);
  const changes = differences(saved, form.values);

  if (hasAny(differences(lastRead, stored))) {
    setLastRead(stored);
    setSaved(stored);
    form.set(differences(form.values, { ...stored, ...changes }));
  }

  return {
    ...form,
    changes,
    unsaved: hasAny(changes),
    discard: () => form.set(saved),
    markSaved: (sent) => setSaved((before) => ({ ...before, ...sent })),
  };
}
