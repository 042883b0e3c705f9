import { assign, fromPromise, setup } from 'xstate';
import type { Pace } from './pace.ts';

/** How a turn ended. `onlySetAside` leaves nothing but jobs that could not be laid out. */
export type Turn = 'progressed' | 'failed' | 'nothingWaiting' | 'onlySetAside';

interface Input {
  /** Tries the oldest waiting job. With none, and a check due, looks at the printer. Never rejects. */
  takeTurn: (isCheckDue: boolean) => Promise<Turn>;
  pace: Pace;
}

interface Context extends Input {
  isCheckDue: boolean;
  /** Something was asked for during the turn, which may have missed it. */
  asked: 'jobQueued' | 'retry' | null;
}

const check = { target: 'aboutToWork', actions: 'makeCheckDue' } as const;

/** One printer's queue. The jobs are in the database; this only decides when to take a turn. */
export const queueMachine = setup({
  types: {} as { input: Input; context: Context; events: { type: 'jobQueued' | 'retry' } },
  actors: { takeTurn: fromPromise<Turn, Context>(({ input }) => input.takeTurn(input.isCheckDue)) },
  actions: { makeCheckDue: assign({ isCheckDue: true }) },
  delays: {
    retry: ({ context }) => context.pace.retryMs,
    idleCheck: ({ context }) => context.pace.idleCheckMs,
    setAside: ({ context }) => context.pace.setAsideMs,
  },
}).createMachine({
  context: ({ input }) => ({ ...input, isCheckDue: false, asked: null }),
  initial: 'aboutToWork',
  on: { retry: { ...check, target: '.aboutToWork' } },
  states: {
    idle: { on: { jobQueued: 'aboutToWork' }, after: { idleCheck: check } },
    // The sale that queued the job is answered first.
    aboutToWork: { after: { 0: 'working' } },
    working: {
      entry: assign({ asked: null }),
      exit: assign({ isCheckDue: ({ context }) => context.asked === 'retry' }),
      on: {
        jobQueued: { actions: assign({ asked: ({ context }) => context.asked ?? 'jobQueued' }) },
        retry: { actions: assign({ asked: 'retry' }) },
      },
      invoke: {
        src: 'takeTurn',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output === 'failed', target: 'waitingToRetry' },
          {
            guard: ({ event, context }) => event.output === 'progressed' || context.asked !== null,
            target: 'aboutToWork',
          },
          { guard: ({ event }) => event.output === 'onlySetAside', target: 'holdingSetAside' },
          { target: 'idle' },
        ],
      },
    },
    waitingToRetry: { after: { retry: check } },
    holdingSetAside: { on: { jobQueued: 'aboutToWork' }, after: { setAside: check } },
  },
});
