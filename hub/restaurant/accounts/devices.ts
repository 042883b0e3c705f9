import Bowser from 'bowser';
import type { CommandContext, Context } from '#core/http/api.ts';
import type { Device } from '#shared/api/account.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';

export function deviceName(userAgent: string): string {
  const known = userAgent ? Bowser.parse(userAgent) : null;
  return [known?.browser.name, known?.os.name].filter(Boolean).join(' on ') || 'Unknown device';
}

export async function listDevices({ db, user, sessionId }: Context): Promise<Device[]> {
  const sessions = await db
    .selectFrom('sessions')
    .select(['id', 'ip', 'userAgent', 'createdAt'])
    .where('userId', '=', user.id)
    .where('expiresAt', '>', db.now)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return sessions
    .map(({ id, ip, userAgent, createdAt }) => ({
      device_id: id,
      device_ip: ip,
      device_name: deviceName(userAgent),
      device_location: null,
      created_at: createdAt,
      isMyDevice: id === sessionId,
    }))
    .sort((a, b) => Number(b.isMyDevice) - Number(a.isMyDevice));
}

/** The device's sockets close with the commit, as they do whenever a session ends. */
export async function removeDevice({ db, user, sessionId }: CommandContext, deviceId: string): Promise<Done> {
  if (deviceId === sessionId) throw new Refusal(409, 'This is the device you are using. Log out instead.');
  const session = await db.find('sessions', deviceId);
  if (session?.userId !== user.id) throw new Refusal(404, 'You are not logged in on that device.');
  await db.delete('sessions', deviceId);
  return { message: 'Device logged out.' };
}
