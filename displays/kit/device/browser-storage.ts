import * as z from 'zod';

export type Area = 'localStorage' | 'sessionStorage';

export interface Stored<Value> {
  /** Null when nothing is stored, or what is there cannot be read. */
  read: () => Value | null;
  /** False when the browser would not keep it. */
  write: (value: Value | null) => boolean;
}

/** One value in the browser's storage, checked on the way back in. */
export function storedUnder<Value>(
  key: () => string,
  schema: z.ZodType<Value>,
  area: Area = 'localStorage',
): Stored<Value> {
  return {
    read() {
      try {
        return schema.parse(JSON.parse(window[area].getItem(key()) ?? ''));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) window[area].removeItem(key());
        else window[area].setItem(key(), JSON.stringify(z.encode(schema, value)));
        return true;
      } catch {
        return false;
      }
    },
  };
}
