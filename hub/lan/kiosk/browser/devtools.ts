import type { Readable, Writable } from 'node:stream';
import * as z from 'zod';

const reply = z.object({
  id: z.number(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});
const event = z.object({ method: z.string() });

/** Chromium's DevTools protocol over its pipe: JSON messages, each ended by a zero byte. */
export class DevTools {
  private readonly toBrowser: Writable;
  private readonly waiting = new Map<number, (answer: z.output<typeof reply>) => void>();
  private asked = 0;

  constructor(toBrowser: Writable, fromBrowser: Readable, onEvent: (method: string) => void) {
    this.toBrowser = toBrowser;
    // A broken pipe means that the browser has ended, which its keeper hears of anyway.
    for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => undefined);
    let unfinished = '';
    fromBrowser.setEncoding('utf8').on('data', (data: string) => {
      const texts = (unfinished + data).split('\0');
      unfinished = texts.pop() ?? '';
      for (const text of texts) {
        const message = z.union([reply, event]).safeParse(JSON.parse(text)).data;
        if (message && 'id' in message) this.waiting.get(message.id)?.(message);
        else if (message) onEvent(message.method);
      }
    });
  }

  /** Never settles if the browser does not answer. */
  ask(method: string, params: object = {}, sessionId?: string): Promise<unknown> {
    const id = ++this.asked;
    this.toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ result, error }) => {
        this.waiting.delete(id);
        if (error) reject(new Error(error.message));
        else resolve(result);
      });
    });
  }
}
