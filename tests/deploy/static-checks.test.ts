import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '#core/package-root.ts';
import { scratchFolder } from '../support/engine.ts';
import { have } from './scratch-machine.ts';

const SYSTEM = join(PACKAGE_ROOT, 'deploy/system');

function run(program: string, args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: PACKAGE_ROOT, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

test.runIf(have('shellcheck'))('shellcheck has nothing to say about the scripts', () => {
  const scripts = ['deploy/install', 'deploy/servery', 'deploy/caged-chromium', '.ci/run'];
  const standIns = ['systemctl', 'journalctl'].map((name) => `tests/deploy/stand-ins/${name}`);
  expect(run('shellcheck', ['--external-sources', '--check-sourced', ...scripts, ...standIns])).toEqual({
    status: 0,
    output: '',
  });
});

describe.runIf(have('systemd-analyze'))('systemd', () => {
  test('has nothing to say about the units', () => {
    // It looks for each unit's program, so they are pointed at a release that is here.
    const folder = scratchFolder();
    symlinkSync(process.execPath, join(folder, 'node'));
    symlinkSync(join(PACKAGE_ROOT, 'deploy'), join(folder, 'deploy'));
    const units = readdirSync(SYSTEM).filter((name) => name.endsWith('.service'));
    for (const unit of units) {
      const text = readFileSync(join(SYSTEM, unit), 'utf8');
      writeFileSync(join(folder, unit), text.replaceAll('/opt/servery/current', folder));
    }
    expect(run('systemd-analyze', ['verify', ...units.map((unit) => join(folder, unit))])).toEqual({
      status: 0,
      output: '',
    });
  });

  test.each([
    ['hub', 2],
    ['kiosk', 4],
  ])('rates the %s’s exposure at no more than %d out of 10', (part, limit) => {
    const unit = join(SYSTEM, `servery-${part}.service`);
    const { output } = run('systemd-analyze', ['security', '--offline=true', unit]);
    expect(Number(/Overall exposure level for \S+ ([\d.]+)/.exec(output)?.[1])).toBeLessThanOrEqual(limit);
  });
});
