import { originOf, timeOf } from '#core/changes/hybrid-clock.ts';
import { stampsId, WHOLE_ROW } from '#core/changes/stamps.ts';
import { TABLE_KINDS } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { addressOf, isShown } from '#restaurant/photos/album.ts';
import { raise } from '#sync/conflicts/raise.ts';
import { editedTwice } from '#sync/conflicts/wording.ts';
import type { SentChange, Transaction } from '#sync/protocol.ts';
import { readSent, type Reading } from '#sync/records/on-the-wire.ts';
import { isSynced } from '#sync/records/row-schemas.ts';
import { checkBills } from './check-bills.ts';
import { checkBookings } from './check-bookings.ts';
import { followMergedCustomers, followUsers } from './follow-people.ts';
import { mergeByStamp, type Arrived, type LostEdit } from './latest-wins.ts';
import { mergeOrders, restateOrder } from './orders.ts';
import { LATER_RELEASE, setAside } from './set-aside.ts';
import { mergeTwins } from './twins.ts';
import { Worktop } from './worktop.ts';

export interface Delivery {
  transactions: readonly Transaction[];
  /** The origin of the copy that sent them. */
  sender: string;
  /** Straight from its log. Only then does an edit that loses show that two people changed one thing. */
  isNews: boolean;
  isCloud: boolean;
}

/** Changes that are taken in together or not at all. */
interface Lot {
  sent: Transaction;
  readings: Reading[];
}

// Every later stamp would have to be later still, until there were none left. Any nearer limit would shut out
// for good a hub whose clock was once wrong, since its stamps never go back.
const END_OF_TIME = Date.UTC(10_000, 0);

const isOfSale = ({ table }: SentChange): boolean => isSynced(table) && TABLE_KINDS[table] === 'service';

/** A sale is whole or not there. Any other record stands alone. */
function lotsOf(tenantId: string, transaction: Transaction): Lot[] {
  const { changes } = transaction;
  const sale = changes.filter(isOfSale);
  const alone = changes.filter((change) => !isOfSale(change)).map((change) => [change]);
  return [...alone, ...(sale.length > 0 ? [sale] : [])].map((lot) => ({
    sent: { ...transaction, changes: lot },
    readings: lot.map((change) => readSent(tenantId, change)),
  }));
}

const fitIn = ({ readings }: Lot): Omit<Arrived, 'from'>[] =>
  readings.flatMap((reading) => (reading.verdict === 'fit' ? reading.change : []));

function whyNot(worktop: Worktop, lot: Lot): string | undefined {
  if (timeOf(lot.sent.stamp) >= END_OF_TIME) return 'It is dated after the year 9999';
  for (const reading of lot.readings) if (reading.verdict === 'unfit') return reading.reason;
  const made = new Set<string>();
  for (const change of fitIn(lot)) {
    const { now, stamps } = worktop.held(change);
    if (change.kind === 'insert') made.add(stampsId(change));
    else if (change.kind === 'update' && !now && !stamps[WHOLE_ROW] && !made.has(stampsId(change)))
      return 'It changes a record that has not been taken in';
  }
  return undefined;
}

/** The other end deleted a photo that nothing of its own showed. If something here does, it goes back. */
async function keepShownPhotos(worktop: Worktop): Promise<void> {
  const { db } = worktop;
  for (const { rowId: id, before, now } of worktop.all('photos')) {
    if (before && !now && (await isShown(db, addressOf(db.tenantId, id))))
      await db.insert('photos', { ...before, id });
  }
}

/** Merges another copy's changes into this one. It prints nothing, and sends nothing back that it was sent. */
export async function takeIn(db: Writer, { transactions, sender, isNews, isCloud }: Delivery): Promise<void> {
  const { origin, ownerId, notSelling } = await db.tenant();
  const worktop = new Worktop(db);
  const lots = transactions.flatMap((transaction) => lotsOf(db.tenantId, transaction));
  await worktop.load(lots.flatMap(fitIn));

  const lost: LostEdit[] = [];
  const overruled = new Set<string>();
  const merge = (change: Arrived): void => {
    const edit = mergeByStamp(worktop, change, origin);
    if (edit && isNews && originOf(change.from.stamp) === sender) lost.push(edit);
  };
  for (const lot of lots) {
    const { sent, readings } = lot;
    const reason = whyNot(worktop, lot);
    const isInPart = readings.some((reading) => reading.verdict !== 'fit' || reading.inPart);
    if (isInPart || reason) await setAside(db, sent, { sender, isCloud, reason: reason ?? LATER_RELEASE });
    if (reason) continue;
    const from = { stamp: sent.stamp, epoch: sent.epoch, origin: sender };
    const changes = fitIn(lot).map((change) => ({ ...change, from }));
    for (const id of mergeOrders(worktop, changes, merge)) overruled.add(id);
  }
  await mergeTwins(worktop, { ownerId, isCloud });
  await worktop.store();

  await followUsers(worktop, { ownerId, isCloud });
  await followMergedCustomers(worktop);
  await keepShownPhotos(worktop);
  await checkBookings(worktop);
  await checkBills(worktop);
  if (!notSelling) for (const id of overruled) await restateOrder(db, id);
  for (const edit of lost) worktop.findings.push(...(await editedTwice(db, edit, worktop.held(edit.change))));
  for (const finding of worktop.findings) await raise(db, finding);
}
