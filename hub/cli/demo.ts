import { Command } from 'commander';
import { parsePort, withListenOptions, type ListenOptions } from './listen.ts';

export interface DemoOptions extends ListenOptions {
  cloudPort: number;
}

export function demoCommand(): Command {
  const demo = new Command('demo').description(
    'Show a sample restaurant in the middle of a simulated service, linked to a cloud of its own. Nothing is kept.',
  );
  return withListenOptions(demo, { host: '127.0.0.1', port: 4401 })
    .option('--cloud-port <number>', "the port of the demo's cloud; 0 picks a free one", parsePort, 0)
    .action(async (options: DemoOptions) => {
      // Loaded here, so that a real hub carries none of it.
      const { runDemo } = await import('./demo/run-demo.ts');
      await runDemo(options);
    });
}
