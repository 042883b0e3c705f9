/** The `reason` of the 403 that a restaurant with no subscription gets in the cloud. */
export const LAPSED = 'subscription_inactive';

/** Where its screens go. */
export const LAPSED_PAGE = '/dashboard/inactive-subscription';
