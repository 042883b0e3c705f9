import { hubNow } from '#kit/live/hub-clock.ts';
import { tillLetter } from '../customer-display.ts';
import { readOutboxFile, writeOutboxFile } from '../outbox/outbox-file.ts';
import { deliverWaiting, shelf } from '../outbox/till-outbox.ts';
import { texts } from '../texts.ts';

// Long enough for any browser to have read the download.
const LINK_LIFE_MS = 60_000;

/** The orders stay here too. Whichever till reaches the hub first hands them in, and the other adds nothing. */
export async function saveToFile(): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([writeOutboxFile(await shelf.contents())], { type: 'application/json' }),
  );
  link.download = `waiting-orders-${tillLetter()}-${new Date(hubNow()).toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

export async function loadFromFile(file: Blob): Promise<{ count: number; problems: string[] }> {
  const { entries, problems } = readOutboxFile(await file.text().catch(() => ''));
  let count = 0;
  try {
    for (const entry of entries) {
      await shelf.put(entry);
      count++;
    }
  } catch {
    problems.push(texts.outboxFile.notStored(entries.length - count));
  }
  deliverWaiting();
  return { count, problems };
}
