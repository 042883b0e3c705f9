// Loaded ahead of a program, it prints the CommonJS packages that the program used.
import { createRequire } from 'node:module';

process.on('exit', () => {
  const files = Object.keys(createRequire(import.meta.url).cache);
  console.log([...new Set(files.map((file) => /.*node_modules\/([^/]+)/.exec(file)?.[1]))].join(' '));
});
