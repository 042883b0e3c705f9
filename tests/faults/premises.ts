import { signUp, type Owner } from '#tests/support/owner.ts';
import { Cook } from './actors/cook.ts';
import type { Device } from './actors/device.ts';
import type { Hub } from './actors/hub.ts';
import { raiseAPrice, setUpShop } from './actors/manager.ts';
import { plugIn, type Printer } from './actors/printer.ts';
import { type Screen, switchOn } from './actors/screen.ts';
import { Till } from './actors/till.ts';
import type { Ledger } from './ledger.ts';

const TILLS = ['A', 'B', 'C', 'D'];
const COOKS = 2;

/** Everyone and everything in the restaurant. */
export interface Premises {
  hub: Hub;
  /** For setting up and for checking, on a line that no fault touches. */
  owner: Owner;
  /** Those whose lines may be broken. */
  devices: Device[];
  tills: Till[];
  cooks: Cook[];
  screens: Screen[];
  printers: Printer[];
  raiseAPrice: () => Promise<void>;
}

/** Sets up a new hub and all around it. `atClose` is given each thing to undo. */
export async function openPremises(
  hub: Hub,
  ledger: Ledger,
  atClose: (undo: () => unknown) => void,
): Promise<Premises> {
  const owner = await signUp((await hub.newLine()).url);
  const shop = await setUpShop(owner);
  const printers = [await plugIn(owner, true), await plugIn(owner, false)];
  for (const printer of printers) atClose(() => printer.close());

  const devices: Device[] = [];
  async function newDevice(name: string): Promise<Device> {
    const device = { name, line: await hub.newLine(), cookie: owner.cookie, writing: 0 };
    devices.push(device);
    return device;
  }

  const screens: Screen[] = [];
  atClose(() => screens.forEach((screen) => screen.switchOff()));
  const tills: Till[] = [];
  for (const letter of TILLS) {
    const device = await newDevice(`Till ${letter}`);
    screens.push(switchOn(device, 'orders'));
    tills.push(new Till(device, letter, shop, ledger));
  }
  const cooks: Cook[] = [];
  for (let station = 0; station < COOKS; station++) {
    const device = await newDevice(`Kitchen ${station + 1}`);
    const screen = switchOn(device, 'kitchen');
    screens.push(screen);
    cooks.push(new Cook(device, screen, ledger, ({ tokenNo }) => tokenNo % COOKS === station));
  }
  screens.push(switchOn(await newDevice('Board'), 'board'));

  const office = { name: 'Office', line: await hub.newLine(), cookie: owner.cookie, writing: 0 };
  return {
    hub,
    owner,
    devices,
    tills,
    cooks,
    screens,
    printers,
    raiseAPrice: () => raiseAPrice(office, shop, ledger),
  };
}
