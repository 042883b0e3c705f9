/** `Object.entries`, keeping the keys' type, so that a text with no icon or picture does not compile. */
export function entriesOf<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}
