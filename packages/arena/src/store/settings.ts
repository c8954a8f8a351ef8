import type { Db } from './store.ts';

export async function getSetting<Value>(db: Db, key: string): Promise<Value | undefined> {
  const row = await db
    .selectFrom('settings')
    .select('value')
    .where('key', '=', key)
    .executeTakeFirst();
  return row && JSON.parse(row.value);
}

export async function putSetting(db: Db, key: string, data: unknown): Promise<void> {
  const value = JSON.stringify(data);
  await db
    .insertInto('settings')
    .values({ key, value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
    .execute();
}

/** The value of whoever came first. */
export async function initSetting<Value>(db: Db, key: string, data: Value): Promise<Value> {
  const known = await getSetting<Value>(db, key);
  if (known !== undefined) return known;
  await db
    .insertInto('settings')
    .values({ key, value: JSON.stringify(data) })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .execute();
  return initSetting(db, key, data);
}
