/** A reason not to start that the owner can act on. The command line prints it without a stack trace. */
export class CannotStart extends Error {}
