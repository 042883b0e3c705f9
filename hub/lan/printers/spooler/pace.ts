/** How long the spooler waits, in milliseconds. */
export const USUAL_PACE = {
  /** For a printer to accept a connection, or to show that it has read a job. With `retryMs`, under 5 s. */
  patienceMs: 3000,
  retryMs: 1000,
  /** Between looks at a printer with nothing to do. Many take one connection at a time, so not often. */
  idleCheckMs: 10_000,
  /** Between tries at a job that could not be laid out. */
  setAsideMs: 4000,
  /** About what it takes to change a roll, so that doing so scatters no tickets. */
  fallbackMs: 15_000,
  /** Any later, and the cashier may have walked away from the drawer. */
  drawerMs: 5000,
};

export type Pace = typeof USUAL_PACE;
