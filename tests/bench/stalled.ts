import { startContenders } from './contenders.ts';
import { inTurns, summarise, type Figure } from './figures.ts';
import { residentMegabytes } from './idle-memory.ts';
import { orderTimer } from './order-latency.ts';

const STALLED = 20;
// The hub drops a stalled screen, so more are needed to keep the pressure on.
const STALL_EVERY = 500;

/** The floor is a second hub that takes the same orders, and whose screens all read. */
export async function stalledScreens(): Promise<Figure[]> {
  const [troubled, calm] = [await startContenders(), await startContenders()];
  const timerOf = ({ hub, owner, order }: typeof calm) => orderTimer(hub.url, owner.cookie, order);
  const [sendTroubled, sendCalm] = [await timerOf(troubled), await timerOf(calm)];
  const stalled = [];
  let sent = 0;

  async function ours() {
    if (sent++ % STALL_EVERY === 0) {
      // From the end of the log, or the hub would be weighed with snapshots that the other never made.
      for (let count = 0; count < STALLED; count++) {
        const office = await troubled.owner.listen('?view=office');
        const { seq } = await office.next('heartbeat');
        office.socket.close();
        const { socket } = await troubled.owner.listen(`?view=kitchen&cursor=${seq}`);
        socket.pause();
        stalled.push(socket);
      }
    }
    return sendTroubled();
  }

  const taken = await inTurns({ ours, floor: sendCalm }, { turns: 15, samples: 200 });
  const memory = { ours: residentMegabytes(troubled.hub.pid), floor: residentMegabytes(calm.hub.pid) };
  for (const socket of stalled) socket.terminate();
  await Promise.all([troubled.stop(), calm.stop()]);

  const against = `with ${stalled.length} screens stalling, against none`;
  const latency = (name: string, percent: number): Figure => ({
    what: `Order sent to the last reading screen, ${against}, ${name}`,
    unit: 'ms',
    ours: summarise(taken.ours, percent),
    floor: summarise(taken.floor, percent),
  });
  return [
    latency('median', 50),
    latency('p99', 99),
    {
      what: `Resident memory after ${sent} orders, ${against}`,
      unit: 'MB',
      ...memory,
      target: { ratio: 1.2 },
    },
  ];
}
