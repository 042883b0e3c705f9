const undos: (() => unknown)[] = [];

/** However the run ends, it leaves no server and no data. The latest is undone first. */
export function atExit(undo: () => unknown) {
  undos.unshift(undo);
}

process.on('exit', () => undos.forEach((undo) => undo()));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
