import * as z from 'zod';
import { changesSince, type ChangeMark } from '#core/changes/change-log.ts';
import type { Commit } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import { frame, type Screen } from '#core/live/screen.ts';
import { boardMessage, orderMessage, type LiveQuery, type View } from '#shared/live/protocol.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { closedOrdersWithUnseenCancellations } from '../kitchen/cancellations.ts';
import { openOrders } from '../orders/load-orders.ts';
import { orderView } from '../orders/order-view.ts';
import { readStore } from '../settings/store.ts';
import { boardToken } from './board-token.ts';
import { changedOrders, type ChangedOrder } from './changed-orders.ts';

// Past this many missed changes a snapshot is the shorter way back.
const LONGEST_RESUME = 2000;

const ORDER_VIEWS: readonly View[] = ['orders', 'kitchen', 'board'];

/** No message says that an order is no more, so a screen must start afresh. */
function deletesOrders(changes: readonly ChangeMark[]): boolean {
  return changes.some(({ tableName, kind }) => tableName === 'orders' && kind === 'delete');
}

/** Who is on the board changes with this rule, though no order does. */
function changesWhoIsOnBoard(changes: readonly ChangeMark[]): boolean {
  return changes.some(({ tableName, rowId }) => tableName === 'houseRules' && rowId === 'tablesOnBoard');
}

/** `asOf` is for when another node may be further on than the screens have been told. */
async function snapshot(db: Reader, view: View, asOf?: number): Promise<Buffer> {
  const { logId, seq } = await db.tenant();
  const header = { type: 'snapshot', logId, seq: asOf ?? seq, now: db.now } as const;
  const orders = await openOrders(db);
  if (view === 'board') {
    const store = await readStore(db);
    const rules = await readHouseRules(db);
    const tokens = orders
      .map((order) => boardToken(order, store, rules))
      .filter((token) => token.state !== 'gone');
    return frame(z.encode(boardMessage, { ...header, orders: tokens }));
  }
  if (view === 'kitchen') orders.push(...(await closedOrdersWithUnseenCancellations(db)));
  return frame(z.encode(orderMessage, { ...header, orders: orders.map(orderView) }));
}

function staffFrames(changed: readonly ChangedOrder[]): Buffer[] {
  return changed.map(({ type, seq, order }) =>
    frame(z.encode(orderMessage, { type, seq, order: orderView(order) })),
  );
}

async function boardFrames(db: Reader, changed: readonly ChangedOrder[]): Promise<Buffer[]> {
  const store = await readStore(db);
  const rules = await readHouseRules(db);
  return changed.map(({ type, seq, order }) =>
    frame(z.encode(boardMessage, { type, seq, order: boardToken(order, store, rules) })),
  );
}

/** What brings a screen up to date: the orders changed since its cursor where the log allows, else a snapshot. */
export async function catchUp(db: Reader, view: View, { cursor, logId }: LiveQuery): Promise<Buffer[]> {
  const sameLog = logId === undefined || logId === (await db.tenant()).logId;
  const missed = cursor !== undefined && sameLog ? await changesSince(db, cursor, LONGEST_RESUME) : null;
  if (!missed || deletesOrders(missed) || (view === 'board' && changesWhoIsOnBoard(missed)))
    return [await snapshot(db, view)];
  const changed = await changedOrders(db, missed);
  return view === 'board' ? boardFrames(db, changed) : staffFrames(changed);
}

function sendAll(screens: readonly Screen[], frames: readonly Buffer[]): void {
  for (const message of frames) for (const screen of screens) screen.send(message);
}

async function sendSnapshots(db: Reader, screens: readonly Screen[], asOf?: number): Promise<void> {
  for (const view of ORDER_VIEWS) {
    const viewers = screens.filter(({ subscription }) => subscription.view === view);
    if (viewers.length > 0) sendAll(viewers, [await snapshot(db, view, asOf)]);
  }
}

/** Reads and encodes each changed order once, however many screens there are. */
export async function publishOrders({ db, changes }: Commit, screens: readonly Screen[]): Promise<void> {
  if (!screens.some(({ subscription }) => ORDER_VIEWS.includes(subscription.view))) return;
  if (deletesOrders(changes) || changesWhoIsOnBoard(changes))
    return sendSnapshots(db, screens, changes.at(-1)?.seq);
  const changed = await changedOrders(db, changes);
  if (changed.length === 0) return;
  const staff = screens.filter(({ subscription: { view } }) => view === 'orders' || view === 'kitchen');
  const boards = screens.filter(({ subscription: { view } }) => view === 'board');
  if (staff.length > 0) sendAll(staff, staffFrames(changed));
  if (boards.length > 0) sendAll(boards, await boardFrames(db, changed));
}
