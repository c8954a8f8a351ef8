import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Backend } from './backend.ts';

export function openPostgres(connectionString: string): Backend {
  const settings = { connectionString, connectionTimeoutMillis: 10_000, keepAlive: true };
  const pool = new pg.Pool({ ...settings, max: 6 });
  // A broken connection leaves the pool, and the query that needed it fails by itself.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  return {
    dialect: new PostgresDialect({ pool }),
    async tryLock(name, onLost) {
      const client = new pg.Client(settings);
      await client.connect();
      client.once('error', onLost).on('error', () => {});
      const { rows } = await client.query(
        'select pg_try_advisory_lock(hashtext(current_schema()), hashtext($1)) as "isOurs"',
        [name],
      );
      if (rows[0].isOurs) return () => client.end();
      await client.end();
      return undefined;
    },
  };
}
