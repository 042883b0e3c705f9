import { sql, type Expression, type SqlBool } from 'kysely';
import type { CustomerRow } from '#core/db/tables.ts';
import { PHONE_MAX_LENGTH, PHONE_PATTERN, phoneKey } from '#shared/phone.ts';

// Folding can multiply a name's length, and PostgreSQL refuses an index entry of more than 2,700 bytes.
const LONGEST_FOLDED = 600;

// Letters that Unicode does not split into a plain letter and an accent.
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe', '’': "'" };

/** The same for every way of typing a name: without case, accents or extra spaces. */
function fold(text: string): string {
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
      .slice(0, LONGEST_FOLDED)
  );
}

/** A folded search holds no line break, so it cannot match across two fields. */
export function searchText({ name, phone, email }: Pick<CustomerRow, 'name' | 'phone' | 'email'>): string {
  return [name, phone, email ?? ''].map(fold).join('\n');
}

/** `%`, `_` and `\` stand for themselves. */
function contains(column: 'search' | 'phoneKey', text: string): Expression<SqlBool> {
  return sql<SqlBool>`${sql.ref(column)} like ${`%${text.replace(/[%_\\]/g, '\\$&')}%`} escape '\\'`;
}

/** Whether a customer's name, phone or e-mail holds what was typed. */
export function customerMatches(typed: string): Expression<SqlBool> {
  const inText = contains('search', fold(typed));
  const isPhone = typed.length <= PHONE_MAX_LENGTH && PHONE_PATTERN.test(typed);
  return isPhone ? sql<SqlBool>`(${inText} or ${contains('phoneKey', phoneKey(typed))})` : inText;
}
