import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openSqlite } from '#core/db/sqlite.ts';
import { linkBareHub } from '../support/bare-hub.ts';
import { startCloud } from '../support/cloud.ts';
import { scratchFolder } from '../support/engine.ts';
import { Owner, signIn } from '../support/owner.ts';
import { startHub } from '../support/restaurant.ts';

const here = import.meta.dirname;
const RELEASES = readdirSync(here).flatMap((file) => /^(.+)\.db\.gz$/.exec(file)?.[1] ?? []);
const recordOf = (release: string) => JSON.parse(readFileSync(join(here, `${release}.json`), 'utf8'));

test.each(RELEASES)('a restaurant stored in %s opens whole, and answers as it did', async (release) => {
  const { at, cookie, keyed, routes, answers } = recordOf(release);
  const file = join(scratchFolder(), 'servery.db');
  writeFileSync(file, gunzipSync(readFileSync(join(here, `${release}.db.gz`))));
  const hub = await startHub({ openEngine: () => openSqlite(file), at });
  const owner = Object.assign(new Owner(hub.url), { cookie });

  // A reply may gain fields. It may not lose or change one.
  for (const [path, answer] of Object.entries<object>(answers))
    expect({ path, answer: await owner.get(path) }).toMatchObject({ path, answer });
  const { paths } = await owner.get('/openapi.json');
  const isGone = (route: string) => !paths[route.split(' ')[1] ?? '']?.[route.split(' ')[0] ?? ''];
  expect(routes.filter(isGone)).toEqual([]);

  expect(await owner.post(keyed.path, keyed.body, { 'idempotency-key': keyed.key })).toEqual(keyed.reply);
  expect(await owner.get('/printers')).toMatchObject([{ title: 'Grill' }]);
  expect((await owner.get('/printers'))[0].queued).toBeGreaterThanOrEqual(3);

  const signedInAgain = await signIn(hub.url);
  const { orderId, tokenNo } = await signedInAgain.post(keyed.path, keyed.body);
  expect([tokenNo, (await signedInAgain.pay([orderId])).invoiceNo]).toEqual([4, 'A-000003']);
});

test.each(RELEASES.filter((release) => recordOf(release).synced))(
  'a hub that still runs %s keeps syncing',
  async (release) => {
    const { at, synced, answers } = recordOf(release);
    const cloud = await startCloud();
    // A minute early, so that the hub's settings are the later ones.
    cloud.passTime(at - 60_000 - Date.now());
    const inCloud = await cloud.register();
    cloud.passTime(60_000);
    const hub = await linkBareHub(inCloud);

    for (const { changes, ...made } of synced.transactions) await hub.send([changes], made);

    expect(await inCloud.get('/sync/conflicts')).toEqual([]);
    expect(await inCloud.get('/reports?type=today')).toMatchObject(synced.report);
    for (const path of [
      '/menu-items',
      '/customers',
      '/settings/store-setting',
      '/reservations?type=tomorrow',
    ])
      expect({ path, answer: await inCloud.get(path) }).toMatchObject({ path, answer: answers[path] });
  },
);
