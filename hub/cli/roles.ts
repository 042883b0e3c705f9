// `lan`, `cloud` and `sync` know nothing of each other. This is where each role gets its end of the link.

import type { Cloud, CloudOptions } from '#cloud/build-cloud.ts';
import { buildHub, type Hub, type HubOptions } from '#lan/build-hub.ts';
import { serveCloudLink } from '#sync/at-hub/routes.ts';

export async function assembleHub(options: HubOptions): Promise<Hub> {
  const hub = await buildHub(options);
  serveCloudLink(hub);
  return hub;
}

export async function assembleCloud(options: CloudOptions): Promise<Cloud> {
  // Loaded here, so that a hub carries none of it.
  const { buildCloud } = await import('#cloud/build-cloud.ts');
  const { serveHubs } = await import('#sync/in-cloud/routes.ts');
  const cloud = await buildCloud(options);
  serveHubs(cloud);
  return cloud;
}
