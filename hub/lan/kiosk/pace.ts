export const PACE = {
  /** How long one question to the network is given for its answers. */
  roundMs: 1000,
  /** The same once the hub has been away for `hintAfterMs`, perhaps for the night. */
  slowRoundMs: 3000,
  checkEveryMs: 2000,
  /** A hub that takes longer to say that it is there is taken to be gone. */
  patienceMs: 4000,
  /** The hub sends a heartbeat every 3 s, so a socket this silent is half open. */
  silenceMs: 10_000,
  hintAfterMs: 20_000,
  /** Longer than any restart or upgrade, so that nobody unpairs a screen out of impatience. */
  forgetAfterMs: 15 * 60_000,
  /** Someone who picked the wrong hub is asked again. No pairing takes this long. */
  choiceLastsMs: 10 * 60_000,

  pageCheckEveryMs: 5000,
  /** A small computer may need much of this to start its browser. */
  hungAfterMs: 45_000,
  firstRelaunchMs: 1000,
  longestRelaunchMs: 30_000,
  /** A browser that ran this long was sound, and its next fault counts as its first. */
  steadyAfterMs: 120_000,
  closeWithinMs: 5000,
};

export type Pace = typeof PACE;
