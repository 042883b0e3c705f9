import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import * as z from 'zod';

const require = createRequire(import.meta.url);

/** The same folder whether this runs from source or from the build. */
export const PACKAGE_ROOT = dirname(require.resolve('#package.json'));

export const VERSION = z.object({ version: z.string() }).parse(require('#package.json')).version;
