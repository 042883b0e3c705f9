import type { MenuItem } from '#shared/api/menu-item.ts';
import type { Line } from '../cart/cart.ts';
import type { Intent } from '../checkout/checkout-machine.ts';

/** The dialog that the cashier has opened. Checkout's own follows its machine instead. */
export type OpenDialog =
  | { name: 'filters' | 'soldOut' | 'saveDraft' | 'drafts' | 'tables' | 'tabs' }
  | { name: 'choices'; item: MenuItem; line?: Line }
  | { name: 'notes'; line: Line }
  | { name: 'moveLine'; key: string }
  | { name: 'guests' }
  /** `neededTo` is the checkout that is waiting for a customer. */
  | { name: 'customer'; neededTo?: Intent };

export type Open = (dialog: OpenDialog) => void;
