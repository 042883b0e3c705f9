export const NO_FLOOR = '-';

/** A new table's title starts with its floor's first character, once. */
export function prefixedTitle(typed: string, floor: string): string {
  const title = typed.trim();
  if (floor.trim() === NO_FLOOR) return title;
  const [first] = new Intl.Segmenter().segment(floor.trim());
  const prefix = first?.segment ?? '';
  return title.toLowerCase().startsWith(prefix.toLowerCase()) ? title : prefix + title;
}
