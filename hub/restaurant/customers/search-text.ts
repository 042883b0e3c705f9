import type { CustomerRow } from '#core/db/tables.ts';

// Letters that Unicode does not split into a plain letter and an accent.
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe', '’': "'" };

/** The same for every way of typing a name: without case, accents or extra spaces. */
export function fold(text: string): string {
  return (
    text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      // Through upper case, which merges ß with ss and ı with i.
      .toUpperCase()
      .toLowerCase()
      .replaceAll('ς', 'σ')
      .replace(/[øłđæœ’]/g, (letter) => PLAIN[letter] ?? letter)
      .replace(/\s+/g, ' ')
  );
}

/** A folded search holds no line break, so it cannot match across two fields. */
export function searchText({ name, phone, email }: Pick<CustomerRow, 'name' | 'phone' | 'email'>): string {
  return [name, phone, email ?? ''].map(fold).join('\n');
}
