import { assign, fromCallback, raise, sendTo, setup } from 'xstate';
import { HEARTBEAT_MS } from '#shared/live/protocol.ts';

const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 5000;
const JITTER = 0.5;
const CONNECT_TIMEOUT_MS = 20_000;
// After this many, the hub must answer a knock first: Chromium makes a page pay for every socket that fails.
const BLIND_ATTEMPTS = 3;
// Two missed heartbeats and some slack: a half-open line is noticed inside ten seconds.
const SILENCE_MS = 2 * HEARTBEAT_MS + 2000;

export interface Line {
  /** Asked at every attempt, so that it carries the latest cursor. */
  url: () => string;
  onMessage: (text: string) => void;
}

type ConnectionEvent =
  | { type: 'heard' }
  | { type: 'closed' }
  | { type: 'redial' }
  | { type: 'knockAnswered'; isBack: boolean }
  | { type: 'send'; text: string };

const socket = fromCallback<ConnectionEvent, Line>(({ input, sendBack, receive }) => {
  const webSocket = new WebSocket(input.url());
  webSocket.onmessage = ({ data }: MessageEvent<string>) => {
    input.onMessage(data);
    sendBack({ type: 'heard' });
  };
  webSocket.onclose = () => sendBack({ type: 'closed' });
  receive((event) => event.type === 'send' && webSocket.send(event.text));
  return () => {
    webSocket.onmessage = webSocket.onclose = null;
    webSocket.close();
  };
});

/** A connection counts as live only while the server is heard from, not while a socket merely looks open. */
export const connectionMachine = setup({
  types: {
    input: {} as Line,
    context: {} as { line: Line; failures: number; heardAt: number },
    events: {} as ConnectionEvent,
  },
  actors: { socket },
  delays: {
    // Until the screen says that the hub is lost, dialling again buys no time: the silence goes on counting.
    patience: ({ context: { failures, heardAt } }) =>
      failures > 0 ? CONNECT_TIMEOUT_MS : Math.max(0, heardAt + SILENCE_MS - performance.now()),
    backOff: ({ context }) => {
      const jitter = 1 + JITTER * (2 * Math.random() - 1);
      return Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (context.failures - 1) * jitter);
    },
  },
}).createMachine({
  id: 'connection',
  context: ({ input }) => ({ line: input, failures: 0, heardAt: performance.now() }),
  initial: 'dialled',
  on: { redial: '.dialled' },
  states: {
    dialled: {
      invoke: { id: 'socket', src: 'socket', input: ({ context }) => context.line },
      on: { closed: 'waiting', redial: { target: 'dialled', reenter: true } },
      initial: 'connecting',
      states: {
        connecting: {
          on: {
            heard: 'live',
            // An attempt made while the hub was away may hang for the whole of its timeout.
            knockAnswered: { guard: ({ event }) => event.isBack, actions: raise({ type: 'redial' }) },
          },
          after: { patience: '#connection.waiting' },
        },
        live: {
          entry: assign({ failures: 0, heardAt: () => performance.now() }),
          on: {
            heard: { target: 'live', reenter: true },
            send: { actions: sendTo('socket', ({ event }) => event) },
          },
          after: { [SILENCE_MS]: '#connection.waiting' },
        },
      },
    },
    waiting: {
      entry: assign({ failures: ({ context }) => context.failures + 1 }),
      initial: 'backingOff',
      states: {
        backingOff: {
          on: {
            // The first pause is always kept, or a hub that hangs up at once would be dialled without rest.
            knockAnswered: {
              guard: ({ context, event }) => event.isBack && context.failures > 1,
              target: '#connection.dialled',
            },
          },
          after: {
            backOff: [
              { guard: ({ context }) => context.failures <= BLIND_ATTEMPTS, target: '#connection.dialled' },
              { target: 'due' },
            ],
          },
        },
        // A line too slow for any knock still gets its turn.
        due: {
          on: { knockAnswered: '#connection.dialled' },
          after: { [CONNECT_TIMEOUT_MS]: '#connection.dialled' },
        },
      },
    },
  },
});
