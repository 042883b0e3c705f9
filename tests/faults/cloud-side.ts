import type { Json } from '#tests/support/client.ts';
import { linkHub, linkHasSettled } from '#tests/support/link-hub.ts';
import { Owner, signUp } from '#tests/support/owner.ts';
import type { Cloud } from './actors/cloud.ts';
import type { Device } from './actors/device.ts';
import { Editor, setUpDesk } from './actors/editor.ts';
import { type Screen, switchOn } from './actors/screen.ts';
import { askForTakings, type Told } from './books.ts';
import type { LinkState } from './checks/cloud.ts';
import type { Ledger } from './ledger.ts';
import type { Premises } from './premises.ts';
import type { Proxy } from './proxy.ts';
import { until } from './until.ts';

/** The cloud, and everyone who uses it. */
export interface CloudSide {
  cloud: Cloud;
  /** The hub's line to the balancer. */
  link: Proxy;
  /** One in the restaurant, one at home. */
  editors: Editor[];
  /** One at each node. */
  screens: Screen[];
  hubStatus: () => Promise<Json>;
  /** Waits for as long as the backlog shrinks, and answers how the link stands then. */
  settle: () => Promise<LinkState>;
  askNodes: () => Promise<Told[]>;
}

/** Registers the restaurant in the cloud, and links its hub. `atClose` is given each thing to undo. */
export async function openCloudSide(
  cloud: Cloud,
  { hub, owner }: Premises,
  { ledger, seed }: { ledger: Ledger; seed: number },
  atClose: (undo: () => unknown) => void,
): Promise<CloudSide> {
  const desk = await setUpDesk(owner);
  const link = await cloud.newLine();
  const atHome = await signUp((await cloud.newLine()).url);
  await linkHub(owner, atHome, link.url);

  const device = (name: string, line: Proxy, { cookie }: Owner): Device => ({
    name,
    line,
    cookie,
    writing: 0,
  });
  const screens: Screen[] = [];
  const atNodes: Owner[] = [];
  atClose(() => screens.forEach((screen) => screen.switchOff()));
  for (const [index, node] of cloud.nodes.entries()) {
    const line = await node.newLine();
    screens.push(switchOn(device(`Node ${index + 1}'s screen`, line, atHome), 'orders'));
    atNodes.push(Object.assign(new Owner(line.url), { cookie: atHome.cookie }));
  }
  const [office, home] = [
    device('Office', await hub.newLine(), owner),
    device('Home', await cloud.newLine(), atHome),
  ];
  const hubStatus = (): Promise<Json> => owner.get('/cloud/status');

  return {
    cloud,
    link,
    screens,
    editors: [
      new Editor({ end: 'hub', device: office, desk, ledger, seed }),
      new Editor({ end: 'cloud', device: home, desk, ledger, seed, crashes: cloud.crashes }),
    ],
    hubStatus,
    async settle() {
      const hasSettled = () => linkHasSettled(owner, atHome);
      let before: number;
      do before = (await hubStatus()).pending;
      while (!(await until(hasSettled, { everyMs: 100 })) && (await hubStatus()).pending < before);
      const { online, pending } = await hubStatus();
      return { online, pending, waitingForHub: (await atHome.get('/hubs')).linked.waitingForHub };
    },
    askNodes: () => Promise.all(atNodes.map(askForTakings)),
  };
}
