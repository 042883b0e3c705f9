import { onTestFinished } from 'vitest';
import { assembleHub } from '#cli/roles.ts';
import { hashPassword } from '#core/auth/passwords.ts';
import { Database } from '#core/db/database.ts';
import type { Engine } from '#core/db/engine.ts';
import { migrate } from '#core/db/migrate.ts';
import type { Writer } from '#core/db/writer.ts';
import type { HubOptions } from '#lan/build-hub.ts';
import type { Machine } from '#lan/health/hub-clock.ts';
import { startClock } from '#lan/health/start-clock.ts';
import { foundRestaurant } from '#restaurant/accounts/found-restaurant.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { migratedDatabase } from './engine.ts';
import { OWNER, signIn, STORE_NAME } from './owner.ts';

export const SETUP_CODE = '1234-5678';

interface Given extends Pick<HubOptions, 'printerPace' | 'certificateFiles'> {
  openEngine?: () => Engine;
  at?: number;
  /** The hub then judges this computer's clock as a real one does, and `setTime` does nothing. */
  machine?: Machine;
}

/** A hub in this process, on a real socket and the engine under test, with a clock that the test can set. */
export async function startHub(given: Given = {}) {
  const openEngine = given.openEngine ?? (await migratedDatabase());
  let frozenAt = given.at ?? null;
  const clock = () => frozenAt ?? Date.now();

  async function start(port: number) {
    const engine = openEngine();
    await migrate(engine);
    const guarded = given.machine && (await startClock(engine, given.machine));
    const database = new Database(engine, guarded?.now ?? clock);
    const server = await assembleHub({
      database,
      computer: { clock: guarded },
      allowHosts: ['hub.test'],
      setupCode: SETUP_CODE,
      logger: { level: 'error' },
      printerPace: given.printerPace,
      certificateFiles: given.certificateFiles,
    });
    return { ...server, engine, url: await server.app.listen({ host: '127.0.0.1', port }) };
  }
  const stop = () => hub.app.close().then(() => hub.database.close());

  const hub = {
    ...(await start(0)),
    /** Stops the clock at an instant. */
    setTime(instant: string | number) {
      frozenAt = new Date(instant).getTime();
    },
    passTime(milliseconds: number) {
      frozenAt = clock() + milliseconds;
    },
    async restart() {
      await stop();
      Object.assign(hub, await start(Number(new URL(hub.url).port)));
    },
  };
  onTestFinished(stop);
  return hub;
}

/** A hub that is signed up, with nothing on its menu. `details` go to the sign-up. */
export async function openRestaurant(details: object = {}, given?: Given) {
  const hub = await startHub(given);
  const passwordHash = await hashPassword(OWNER.password);
  const founding = signUpApi.signUp.input.parse({ biz_name: STORE_NAME, ...OWNER, ...details });
  await hub.database.found((db) => foundRestaurant(db, { ...founding, passwordHash }));
  const owner = await signIn(hub.url);
  const [tenantId = ''] = await hub.database.tenantIds();
  /** For what no route shows or does. */
  const inDatabase = <Result>(work: (db: Writer) => Promise<Result>) => hub.database.write(tenantId, work);
  return { hub, owner, tenantId, inDatabase };
}

/** A restaurant with a burger (8.00, or 11.00 Double, 1.50 Cheese), fries (3.00), water (2.00) and table G1. */
export async function openCafe(details: object = {}, given?: Given) {
  const restaurant = await openRestaurant(details, given);
  const { owner } = restaurant;
  const { id: burger, options } = await owner.addItem({
    title: 'Burger',
    price: 8,
    variants: { Double: 11 },
    addons: { Cheese: 1.5 },
  });
  const { id: fries } = await owner.addItem({ title: 'Fries', price: 3 });
  const { id: water } = await owner.addItem({ title: 'Water', price: 2, noPreparation: true });
  const atTable = { deliveryType: 'dinein', tableId: await owner.addTable('G1') };
  return { ...restaurant, burger, double: options.Double, cheese: options.Cheese, fries, water, atTable };
}
