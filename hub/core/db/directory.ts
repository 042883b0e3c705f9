import { sql } from 'kysely';
import type { Engine } from './engine.ts';
import type { Unconfined, UserRow } from './tables.ts';

export type Member = UserRow & { tenantId: string };

/** The few looks across restaurants: someone who signs in or registers has not yet said which is theirs. */
export class Directory {
  private readonly kysely: Engine['kysely'];

  constructor({ kysely }: Engine) {
    this.kysely = kysely;
  }

  /** Anyone can give their staff any username, so the owner of that name comes first, then the oldest restaurants. */
  usersNamed(username: string, limit: number, tenantId?: string): Promise<Member[]> {
    const named = this.kysely
      .selectFrom('users')
      .innerJoin('tenants', 'tenants.id', 'users.tenantId')
      .leftJoin('accounts', (join) =>
        join.onRef('accounts.tenantId', '=', 'users.tenantId').onRef('accounts.id', '=', 'users.username'),
      )
      .selectAll('users')
      .where('username', '=', username)
      .where('archivedAt', 'is', null)
      .where('screenRole', 'is', null)
      .orderBy(sql`accounts.id is null`)
      .orderBy('tenants.createdAt')
      .orderBy('tenants.id')
      .limit(limit);
    return (tenantId ? named.where('users.tenantId', '=', tenantId) : named).execute();
  }

  accountWith(field: 'id' | 'requestKey', value: string): Promise<Unconfined['accounts'] | undefined> {
    return this.kysely.selectFrom('accounts').selectAll().where(field, '=', value).executeTakeFirst();
  }

  async tenantWithLinkCode(id: string): Promise<string | undefined> {
    const codes = this.kysely.selectFrom('linkCodes').select('tenantId');
    return (await codes.where('id', '=', id).executeTakeFirst())?.tenantId;
  }

  async tenantWithPublicName(id: string): Promise<string | undefined> {
    const names = this.kysely.selectFrom('publicNames').select('tenantId');
    return (await names.where('id', '=', id).executeTakeFirst())?.tenantId;
  }

  /** Whether the only restaurant here is still on its way from the cloud, perhaps with its users. */
  async isBeingFilled(): Promise<boolean> {
    const tenants = await this.kysely.selectFrom('tenants').select('notSelling').limit(2).execute();
    return tenants.length === 1 && tenants[0]?.notSelling === 'beingFilled';
  }
}
