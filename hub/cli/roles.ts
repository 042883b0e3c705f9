// `lan`, `cloud` and `sync` know nothing of each other. This is where each role gets its end of the link.

import { buildCloud, type CloudOptions } from '#cloud/build-cloud.ts';
import type { Server } from '#core/server.ts';

export function assembleCloud(options: CloudOptions): Promise<Server> {
  return buildCloud(options);
}
