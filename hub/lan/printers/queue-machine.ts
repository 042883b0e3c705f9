import { assign, fromPromise, setup } from 'xstate';

const RETRY_MS = 1000;

export type Attempt = 'printed' | 'failed' | 'nothingWaiting';

interface Queue {
  /** Tries the oldest waiting job. Never rejects. */
  printNext: () => Promise<Attempt>;
}

/** One printer's queue. The jobs are in the database; this only decides when to try the oldest. */
export const queueMachine = setup({
  types: {} as { input: Queue; context: Queue & { woken: boolean }; events: { type: 'jobQueued' } },
  actors: { printNext: fromPromise<Attempt, Queue>(({ input }) => input.printNext()) },
}).createMachine({
  context: ({ input }) => ({ ...input, woken: false }),
  initial: 'aboutToPrint',
  states: {
    idle: { on: { jobQueued: 'aboutToPrint' } },
    // The sale that queued the job is answered first.
    aboutToPrint: { after: { 0: 'printing' } },
    printing: {
      entry: assign({ woken: false }),
      on: { jobQueued: { actions: assign({ woken: true }) } },
      invoke: {
        src: 'printNext',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output === 'failed', target: 'waitingToRetry' },
          {
            guard: ({ event, context }) => event.output === 'printed' || context.woken,
            target: 'aboutToPrint',
          },
          { target: 'idle' },
        ],
      },
    },
    waitingToRetry: { after: { [RETRY_MS]: 'printing' } },
  },
});
