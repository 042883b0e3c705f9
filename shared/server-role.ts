export const SERVER_ROLES = ['hub', 'cloud'] as const;

/** The same apps are served by a restaurant's own hub, and by the cloud. */
export type ServerRole = (typeof SERVER_ROLES)[number];

/** On the root element of each page that the cloud serves. */
export const CLOUD_MARK = 'data-cloud';
