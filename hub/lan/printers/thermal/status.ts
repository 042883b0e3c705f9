/** `DLE EOT 2`: why the printer is offline, if it is. Answered at once, even then. */
export const ASK_STATUS = Buffer.of(0x10, 0x04, 2);

export const PROBLEMS = {
  unreachable: 'The printer cannot be reached. Check its power, its cable and its address.',
  busy: 'The printer hung up. It may be busy with another device.',
  cutOff: 'The printer hung up in the middle of a job.',
  unconfirmed: 'The printer did not confirm the last job.',
  stalled: 'The printer stopped taking data.',
  coverOpen: "The printer's cover is open.",
  outOfPaper: 'The printer is out of paper.',
  jammed: 'The printer reports a fault. Check for a paper jam, then switch it off and on.',
};

export const STATUS_BITS = { fixed: 0x12, coverOpen: 0x04, outOfPaper: 0x20, jammed: 0x40 } as const;
const FIXED_MASK = 0x93;
const FAULTS = ['coverOpen', 'outOfPaper', 'jammed'] as const;

/** Undefined if these bytes hold no status, as when they are flow control. */
export function readStatus(bytes: Buffer): { problem: string | null } | undefined {
  const status = bytes.findLast((byte) => (byte & FIXED_MASK) === STATUS_BITS.fixed);
  if (status === undefined) return undefined;
  const fault = FAULTS.find((name) => status & STATUS_BITS[name]);
  return { problem: fault ? PROBLEMS[fault] : null };
}
