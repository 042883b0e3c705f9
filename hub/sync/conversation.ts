import type { Commit } from '#core/db/commit-feed.ts';
import { isDiskFull } from '#core/disk-full.ts';
import { Goodbye, type Line } from './line.ts';
import type { Inbox } from './merge/inbox.ts';
import type { Batch } from './protocol.ts';
import { Sender, type Sending } from './sender.ts';

/** How often each end looks for changes that nothing woke it for, and notes that the other is still there. */
export const TICK_MS = 60_000;

/** What both ends do once they have greeted each other. An end with no inbox, or nothing to send, leaves it out. */
export class Conversation {
  private readonly line: Line;
  private readonly inbox: Inbox | null;
  private readonly sender: Sender | null;
  private readonly peer: string | undefined;

  constructor(line: Line, inbox: Inbox | null, sending: Sending | null) {
    this.line = line;
    this.inbox = inbox;
    this.sender = sending && new Sender(line, sending);
    this.peer = sending?.peer;
  }

  hear({ changes, afterGap }: Commit): void {
    if (afterGap || changes.some(({ origin }) => origin !== this.peer)) this.sender?.wake();
  }

  /** Settles once the line is closing and nothing more will touch the database. */
  async run(tick: () => Promise<void>): Promise<void> {
    let failure: unknown;
    const fail = (error: unknown): void => {
      failure ??= error;
      this.line.endFor(error);
    };
    let ticking = Promise.resolve();
    const timer = setInterval(() => {
      this.sender?.wake();
      ticking = ticking
        .then(tick)
        .then(() => this.inbox?.retrySetAside(() => this.line.isOpen))
        .catch(fail);
    }, TICK_MS).unref();

    await Promise.all([this.listen().catch(fail), this.sender?.run().catch(fail)]);
    clearInterval(timer);
    await ticking;
    if (failure) throw failure;
  }

  private async listen(): Promise<void> {
    const { line, inbox, sender } = this;
    await inbox?.retrySetAside(() => line.isOpen);
    for (let message = await line.next(); message; message = await line.next()) {
      if (message.type === 'ack') sender?.acknowledge(message.to);
      else if (message.type === 'batch' && inbox) await this.take(inbox, message);
      else throw new Goodbye(`A ${message.type} message was not expected.`);
    }
  }

  private async take(inbox: Inbox, batch: Batch): Promise<void> {
    try {
      await inbox.receive(batch);
      this.line.send({ type: 'ack', to: batch.to });
    } catch (error) {
      if (!isDiskFull(error) || !this.sender) throw error;
      // Sending needs no room, and the sales on a full disk are those that most need a second home.
      this.sender.failOnceSent(error);
    }
  }
}
