import { create } from 'zustand';
import type * as Tools from './tools/tools.ts';

/** Fetched at once, so that they are here when the hub is not, but the first tickets do not wait for them. */
export const useTools = create<typeof Tools | null>(() => null);

void import('./tools/tools.ts').then((tools) => useTools.setState(tools, true));
