// `lan`, `cloud` and `sync` know nothing of each other. This is where each role gets its end of the link.

import type { CloudOptions } from '#cloud/build-cloud.ts';
import type { Server } from '#core/server.ts';

export async function assembleCloud(options: CloudOptions): Promise<Server> {
  // Loaded here, so that a hub carries none of it.
  const { buildCloud } = await import('#cloud/build-cloud.ts');
  return buildCloud(options);
}
