import type { SMTPServerOptions } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Client, type Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { MAIL_FROM, startMailServer } from '#tests/support/mail-server.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';

const NEW = { ...OWNER, password: 'battery staple' };
const tokenIn = (link = '') => new URL(link).searchParams.get('token') ?? '';

async function openCloud(
  smtp?: SMTPServerOptions | null,
  addressOf = (port: number) => `smtp://127.0.0.1:${port}`,
) {
  const post = await startMailServer(smtp ?? {});
  onTestFinished(post.stop);
  const log: Json[] = [];
  const cloud = await startCloud({
    publicUrl: () => 'https://cloud.test',
    logger: {
      level: 'warn',
      stream: { write: (line: string) => /mail|link/.test(line) && log.push(JSON.parse(line)) },
    },
    mail:
      smtp === null ? undefined : { smtpUrl: addressOf(post.port), from: MAIL_FROM, retryAfterMs: [1, 1] },
  });
  const visitor = new Client(cloud.url);
  const forgot = (username = OWNER.username, headers = {}) =>
    visitor.try('POST', '/auth/forgot-password', { username }, headers);
  return {
    cloud,
    post,
    log,
    forgot,
    owner: await cloud.register(),
    token: (username?: string) => forgot(username).then(async () => tokenIn((await post.next()).links[0])),
    reset: (token: string, password = NEW.password, headers = {}) =>
      visitor.try('POST', `/auth/reset-password/${token}`, { password }, headers),
    /** Once every mail that was asked for has gone. */
    allMail: () => cloud.restart().then(() => post.mails),
    logged: (count = 1) => vi.waitUntil(() => log.length >= count, 10_000),
  };
}

test('a mailed link sets a new password once, and ends every session and socket', async () => {
  const { cloud, owner, post, reset } = await openCloud();
  const socket = await owner.listen();
  const headers = { host: 'elsewhere.test', 'x-forwarded-host': 'elsewhere.test' };
  await cloud.app.inject({
    method: 'POST',
    url: '/api/v1/auth/forgot-password',
    headers,
    payload: { username: 'Owner@Example.com' },
  });

  const mail = await post.next();
  expect(mail).toMatchObject({
    recipients: [OWNER.username],
    from: { value: [{ address: 'no-reply@cloud.test' }] },
  });
  expect(mail.links).toEqual([
    expect.stringMatching(/^https:\/\/cloud\.test\/reset-password\?token=[\w.-]{60,}$/),
  ]);
  const token = tokenIn(mail.links[0]);
  const kept = await cloud.engine.kysely.selectFrom('passwordResets').selectAll().execute();
  expect(kept).toHaveLength(1);
  expect(JSON.stringify(kept)).not.toContain(token.split('.')[1]);

  expect((await reset(token, '')).body.message).toBe('Please provide new password!');
  const key = { 'idempotency-key': 'once' };
  expect((await reset(token, NEW.password, key)).status).toBe(200);
  expect(await socket.closed).toBe(4401);
  expect((await owner.try('GET', '/orders')).status).toBe(401);
  await expect(signIn(cloud.url)).rejects.toThrow('401');
  const again = await signIn(cloud.url, NEW);

  expect((await reset(token, 'a third password')).status).toBe(400);
  expect((await reset(token, NEW.password, key)).status).toBe(200);
  await again.get('/orders');
});

test('of uses of one link that race, one sets the password', async () => {
  const { cloud, token, reset } = await openCloud();
  const mailed = await token();
  const passwords = ['password 1', 'password 2', 'password 3', 'password 4'];
  const answers = await Promise.all(passwords.map((password) => reset(mailed, password)));
  const set = passwords.filter((_, place) => answers[place]?.status === 200);
  expect(set).toHaveLength(1);
  await signIn(cloud.url, { ...OWNER, password: set[0] ?? '' });
});

test('a link dies after an hour, with a change of password, with its user, and when another is used', async () => {
  const { cloud, owner, token, reset } = await openCloud();
  const statusOf = async (mailed: string) => (await reset(mailed)).status;

  const old = await token();
  cloud.passTime(60 * 60_000);
  expect(await statusOf(old)).toBe(400);

  const beforeChange = await token();
  await owner.post('/auth/change-password', { currentPassword: OWNER.password, password: OWNER.password });
  expect(await statusOf(beforeChange)).toBe(400);

  const { credentials } = await owner.addStaff(['POS']);
  const ofDeleted = await token(credentials.username);
  await owner.delete(`/users/delete/${credentials.username}`);
  await owner.post('/users/add', { ...credentials, name: 'Successor' });
  expect(await statusOf(ofDeleted)).toBe(400);

  const [first, second] = [await token(), await token()];
  for (const madeUp of ['nothing', '.', '%00.x', `${first}x`]) expect(await statusOf(`${madeUp}x`)).toBe(400);
  expect([await statusOf(first), await statusOf(second)]).toEqual([200, 400]);
});

test('a username at two restaurants gets a link for each, whose names stay text', async () => {
  const { cloud, post, forgot, reset } = await openCloud();
  const biz_name = '<b>Café</b>\r\nBcc: x@example.com\u2028\nhttps://elsewhere.test/';
  const boss = await cloud.register({ ...OWNER, username: 'boss@example.com' }, { biz_name });
  const name = '"Namesake" <x@example.com>\r\nCc: x@example.com';
  await boss.post('/users/add', { ...OWNER, name });

  await forgot();
  const mail = await post.next();
  expect(mail.headerLines.filter(({ line }) => /Café|Namesake|x@example/.test(line))).toEqual([]);
  expect(mail).toMatchObject({
    recipients: [OWNER.username],
    subject: 'Reset your Servery password',
    html: false,
  });
  expect(mail.text).toContain('"<b>Café</b> Bcc: x@example.com https://elsewhere.test/":\n');
  expect(mail.links).toHaveLength(2);
  const { body } = await reset(tokenIn(mail.links[1]));
  expect((await (await signIn(cloud.url, NEW)).post('/auth/refresh-token')).user).toMatchObject({
    tenant_id: body.restaurant,
    name,
  });
  expect((await (await signIn(cloud.url)).post('/auth/refresh-token')).user.role).toBe('admin');
});

test('a username with a line break or quotes in it adds no header and no recipient', async () => {
  const { cloud, owner, forgot, log, logged, allMail } = await openCloud();
  const [tenantId = ''] = await cloud.database.tenantIds();
  for (const username of [
    'a\r\nbcc: x@example.com\r\nx-added: b@example.com',
    '"a" <x@example.com>, b@example.com',
  ]) {
    await expect(owner.post('/users/add', { ...OWNER, username, name: 'Sample' })).rejects.toThrow('400');
    // Sync does not hold a hub's usernames to the form's rule.
    const { user } = await (await owner.addStaff([])).post('/auth/refresh-token');
    await cloud.database.write(tenantId, (db) => db.update('users', user.user_id, { username }));
    await forgot(username);
  }

  // Each is taken as one address, which is no valid one.
  await logged(2);
  expect(log.map(({ msg }) => msg)).toEqual(Array(2).fill('Could not send a mail'));
  expect(await allMail()).toEqual([]);
});

test('the reply is the same for any username, and comes before the database or the mail server has answered', async () => {
  const { cloud, forgot, log, allMail } = await openCloud({ onConnect: () => undefined });
  const [tenantId = ''] = await cloud.database.tenantIds();

  const answers = await cloud.database.write(tenantId, async () => [
    await forgot(),
    await forgot('nobody@example.com'),
  ]);
  expect(answers[0]).toMatchObject({ status: 200, body: answers[1]?.body });
  // Nor does the silent server keep the node from stopping.
  expect(await allMail()).toEqual([]);
  expect(log).toMatchObject([{ msg: 'Could not send a mail', to: OWNER.username }]);
});

test('a mailbox gets five working links at most, one for a repeated request, and an address is slowed down', async () => {
  const { cloud, post, forgot, allMail } = await openCloud();
  for (let count = 0; count < 3; count++) await forgot(OWNER.username, { 'idempotency-key': 'same' });
  await post.next();
  expect(await allMail()).toHaveLength(1);

  const from = (path: string) =>
    cloud.app.inject({
      method: 'POST',
      url: `/api/v1/auth/${path}`,
      remoteAddress: '203.0.113.7',
      payload: NEW,
    });
  for (let count = 0; count < 10; count++) expect((await from('forgot-password')).statusCode).toBe(200);
  expect((await from('forgot-password')).statusCode).toBe(429);
  for (let count = 0; count < 20; count++) expect((await from('reset-password/x')).statusCode).toBe(400);
  expect((await from('reset-password/x')).statusCode).toBe(429);
  for (let count = 0; count < 4; count++) await post.next();
  expect(await allMail()).toHaveLength(5);
});

test('a busy mail server is tried again, a refusal is not, and a mail that never left is logged without its link', async () => {
  const refusals = [451, 451, 0, 550, 451, 451, 451];
  const { post, forgot, token, log, logged, reset } = await openCloud({
    onRcptTo(_address, _session, done) {
      const responseCode = refusals.shift();
      done(responseCode ? Object.assign(new Error('Not now'), { responseCode }) : null);
    },
  });
  const mailed = await token();
  await forgot();
  await logged(1);
  await forgot();
  await logged(2);
  await post.stop();
  await forgot();
  await logged(3);

  expect(log).toMatchObject([1, 3, 3].map((tries) => ({ msg: 'Could not send a mail', tries })));
  expect(JSON.stringify(log)).not.toContain('token=');
  expect((await reset(mailed)).status).toBe(200);
});

test('mail goes over TLS, signed in, when the address says so', async () => {
  const { token } = await openCloud(
    {
      secure: true,
      authOptional: false,
      onAuth: ({ username, password }, _session, done) =>
        done(password === 'p@ss' ? null : new Error('No'), { user: username }),
    },
    (port) => `smtps://servery:p%40ss@127.0.0.1:${port}?tls.rejectUnauthorized=false`,
  );
  expect(await token()).not.toBe('');
});

test('with no mail server the link is logged', async () => {
  const { forgot, log, logged, reset } = await openCloud(null);
  await forgot();
  await logged();
  expect((await reset(tokenIn(log[0].lines.find((line: string) => line.startsWith('https'))))).status).toBe(
    200,
  );
});
