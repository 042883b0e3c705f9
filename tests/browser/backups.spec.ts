import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './fixtures.ts';

test('the owner backs up, downloads the backup, and has it copied to a second folder', async ({ page }) => {
  const stick = mkdtempSync(join(tmpdir(), 'servery-stick-'));
  await page.goto('/dashboard/settings/backups');
  await expect(page.getByRole('region', { name: 'Last good backup' })).toContainText('None yet');

  await page.getByRole('button', { name: 'Back up now' }).click();
  const backup = page.getByRole('row').filter({ hasText: 'On request' });
  const downloaded = page.waitForEvent('download');
  await backup.getByRole('link', { name: /^Download the backup of/ }).click();
  const file = await downloaded;
  expect(readFileSync(await file.path(), 'latin1')).toMatch(/^SQLite format 3/);

  await page.getByRole('button', { name: 'Choose a folder' }).click();
  await page.getByLabel("Folder on the hub's machine").fill(stick);
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  const second = page.getByRole('region', { name: 'Second folder' });
  await expect(second).toContainText('Holds the backup of');
  expect(readdirSync(stick, { recursive: true }).join()).toContain(file.suggestedFilename());
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Stop copying' }).click();
  await expect(second).toContainText('None is set');
  rmSync(stick, { recursive: true });
});
