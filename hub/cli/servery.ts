#!/usr/bin/env node
import { Command } from 'commander';
import { CannotStart } from '#core/cannot-start.ts';
import { VERSION } from '#core/package-root.ts';
import { Refusal } from '#shared/refusal.ts';
import { backupCommand } from './backup.ts';
import { cloudCommand } from './cloud.ts';
import { demoCommand } from './demo.ts';
import { hubCommand } from './hub.ts';
import { kioskCommand } from './kiosk.ts';
import { restoreCommand } from './restore.ts';
import { checkSqlite } from './sqlite-binary.ts';

const servery = new Command('servery')
  .description('A restaurant system that keeps serving.')
  .version(VERSION)
  .addCommand(hubCommand())
  .addCommand(cloudCommand())
  .addCommand(kioskCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(demoCommand())
  .hook('preAction', (_servery, command) => {
    const onPostgres = command.name() === 'cloud' && Boolean(process.env.DATABASE_URL);
    if (command.name() !== 'kiosk' && !onPostgres) checkSqlite();
  });

try {
  await servery.parseAsync();
} catch (error) {
  if (!(error instanceof CannotStart || error instanceof Refusal)) throw error;
  servery.error(error.message);
}
