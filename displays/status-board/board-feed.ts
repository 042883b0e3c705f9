import { create } from 'zustand';
import { chime } from '#kit/device/chime.ts';
import { hubNow } from '#kit/live/hub-clock.ts';
import { LiveOrders } from '#kit/live/live-orders.ts';
import { boardMessage, type BoardToken } from '#shared/live/protocol.ts';

const STAGE_MS = 3000;
// The stage hides the lists, so a queue of tokens moves through it faster.
const HURRIED_STAGE_MS = 1600;
// A token that has been Ready this long, behind a long queue or a lost connection, is no longer news.
const NEWS_MS = 30_000;

export const live = new LiveOrders<BoardToken>({
  view: 'board',
  message: boardMessage,
  keep: ({ state }) => state !== 'gone',
});

export function isReadyAt(now: number, { state, leavesAt }: BoardToken): boolean {
  return state === 'ready' && (leavesAt === null || now < leavesAt);
}

/** The token that is being called. */
export const useStage = create<BoardToken | null>(() => null);

let waiting: BoardToken[] = [];
let turn: number | undefined;

function callNext(): void {
  clearTimeout(turn);
  const now = hubNow();
  const [next = null, ...rest] = waiting.filter(
    (token) => isReadyAt(now, token) && now - (token.readyAt ?? now) < NEWS_MS,
  );
  waiting = rest;
  useStage.setState(next, true);
  if (!next) return;
  chime('ready');
  turn = window.setTimeout(callNext, rest.length > 0 ? HURRIED_STAGE_MS : STAGE_MS);
}

live.onChange((token, before) => {
  const onStage = useStage.getState();
  if (token.state !== 'ready') {
    waiting = waiting.filter(({ id }) => id !== token.id);
    if (onStage?.id === token.id) callNext();
  } else if (before?.state !== 'ready') {
    waiting.push(token);
    if (!onStage) callNext();
  }
});
