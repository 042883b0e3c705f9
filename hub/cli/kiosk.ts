import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { CannotStart } from '#core/cannot-start.ts';
import { findBrowser } from '#lan/kiosk/browser/find-browser.ts';
import { SCREEN_ROLES, type ScreenRole } from '#shared/access/screen-roles.ts';
import { parsePort, stopOnSignal } from './listen.ts';

interface KioskCommandOptions {
  role?: ScreenRole;
  data?: string;
  hub?: URL;
  port?: number;
  browser?: string | false;
  forget?: true;
}

function parseHub(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("A hub's address looks like http://192.168.1.20:4400.");
}

async function runKiosk({ role, data, hub, port, browser, forget }: KioskCommandOptions): Promise<void> {
  // Loaded here, so that a hub carries none of it.
  const { forgetHub, startKiosk } = await import('#lan/kiosk/kiosk.ts');
  const folder = resolve(data ?? join(homedir(), '.local/state/servery-kiosk'));
  if (forget) {
    const hadHub = await forgetHub(folder);
    return console.log(
      hadHub
        ? 'This screen has forgotten its hub. Start it, and pair it again.'
        : `No hub is remembered in ${folder}.`,
    );
  }
  if (!role) throw new CannotStart(`Say what this screen shows, with --role ${SCREEN_ROLES.join('|')}.`);
  const kiosk = await startKiosk({
    role,
    folder,
    givenHub: hub,
    port,
    browser: browser === false ? undefined : findBrowser(browser),
    say: console.log,
  });
  stopOnSignal(kiosk.stop);
  console.log(`Servery kiosk ready at ${kiosk.url}`);
}

export function kioskCommand(): Command {
  return new Command('kiosk')
    .description('Run a screen: find the hub, follow it, and keep it showing full screen.')
    .addOption(
      new Option('--role <role>', 'what it shows, unless the manager pairs it as another').choices(
        SCREEN_ROLES,
      ),
    )
    .option(
      '--data <folder>',
      'where its pairing and browser profile are kept (default: ~/.local/state/servery-kiosk)',
    )
    .option('--hub <url>', "the hub's address, for a network that blocks multicast", parseHub)
    .option(
      '--port <number>',
      'its port on localhost, which is remembered (at first 4410; 0 picks a free one)',
      parsePort,
    )
    .option('--browser <path>', 'the Chromium to run (default: the one on PATH)')
    .option('--no-browser', 'only serve the hub on localhost')
    .option('--forget', 'forget the paired hub and exit, so that the screen can be paired with another')
    .action(runKiosk);
}
