/** A computer whose clocks a test moves. It has been on for a day. */
export function fakeMachine(at: string) {
  const state = { now: Date.parse(at), ticks: 0, uptime: 86_400_000 };
  return {
    now: () => state.now,
    ticks: () => state.ticks,
    uptime: () => state.uptime,
    run(milliseconds: number) {
      state.now += milliseconds;
      state.ticks += milliseconds;
      state.uptime += milliseconds;
    },
    sleep(milliseconds: number) {
      state.now += milliseconds;
      state.uptime += milliseconds;
    },
    /** Only the clock moves. */
    jumpTo(instant: string | number) {
      state.now = new Date(instant).getTime();
    },
    bootAt(instant: string | number) {
      Object.assign(state, { now: new Date(instant).getTime(), ticks: 0, uptime: 20_000 });
    },
  };
}
