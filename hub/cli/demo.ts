import { Command } from 'commander';
import { withListenOptions, type ListenOptions } from './listen.ts';

export function demoCommand(): Command {
  const demo = new Command('demo').description(
    'Show a sample restaurant in the middle of a simulated service. Nothing is kept.',
  );
  return withListenOptions(demo, { host: '127.0.0.1', port: 4401 }).action(async (options: ListenOptions) => {
    // Loaded here, so that a real hub carries none of it.
    const { runDemo } = await import('./demo/run-demo.ts');
    await runDemo(options);
  });
}
