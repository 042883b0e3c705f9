import { servedBy } from '#kit/api/served-by.ts';

export const CLOUD_SETTINGS = '/dashboard/settings/cloud';
export const HUB_SETTINGS = '/dashboard/settings/hub';
/** The page about the other end of the link. */
export const LINK_SETTINGS = servedBy === 'hub' ? CLOUD_SETTINGS : HUB_SETTINGS;
export const FROM_CLOUD = '/register/from-cloud';
