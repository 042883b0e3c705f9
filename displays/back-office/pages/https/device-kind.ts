export const DEVICE_KINDS = ['ipad', 'android', 'windows', 'mac', 'linux'] as const;

export type DeviceKind = (typeof DEVICE_KINDS)[number];

/** A good guess. Tablets ask for desktop pages under a desktop's name, and only their touch screens give them away. */
export function deviceKindOf({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): DeviceKind {
  const hasTouch = maxTouchPoints > 1;
  if (/iPad|iPhone/.test(userAgent)) return 'ipad';
  if (userAgent.includes('Macintosh')) return hasTouch ? 'ipad' : 'mac';
  if (userAgent.includes('Windows')) return 'windows';
  if (userAgent.includes('CrOS')) return 'linux';
  return userAgent.includes('Android') || hasTouch ? 'android' : 'linux';
}
