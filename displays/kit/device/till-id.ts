import * as z from 'zod';
import { stored } from './stored.ts';

/** The till that this browser has registered as. */
export const storedTillId = stored('servery.till', z.string());
