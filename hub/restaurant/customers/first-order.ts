import type { AliasableExpression, ExpressionBuilder } from 'kysely';
import type { Readable } from '#core/db/tables.ts';

/** When an order's customer first ordered. They are a repeat customer on every later business day. */
export function firstOrderAt(eb: ExpressionBuilder<Readable, 'orders'>): AliasableExpression<number | null> {
  return eb
    .selectFrom('orders as first')
    .select('first.placedAt')
    .whereRef('first.customerId', '=', 'orders.customerId')
    .orderBy('first.placedAt')
    .limit(1)
    .$asScalar();
}
