import { PGlite } from '@electric-sql/pglite';
import { createLocker, type Lock } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { Redis } from 'ioredis';

async function main(): Promise<void> {
  const db = await PGlite.create();
  await db.exec(`
    CREATE TABLE documents (id int PRIMARY KEY, body text, fence bigint NOT NULL DEFAULT 0);
    INSERT INTO documents (id) VALUES (1)`);
  const save = async (body: string, { fence }: Lock): Promise<void> => {
    const sql = 'UPDATE documents SET body = $1, fence = $2 WHERE id = 1 AND fence <= $2';
    const { affectedRows } = await db.query(sql, [body, fence]);
    console.log(`${body}, with fence ${fence}: ${affectedRows ? 'saved' : 'rejected'}`);
  };
  const redis = new Redis(process.env.REDIS_URL ?? 'redis://127.0.0.1:6379');
  const locks = createLocker(ioredisStore(redis), { lease: 1_000 });

  const paused = await locks.acquire('document:1');
  paused.assertHeld();
  // Between its check and its write the process stands still, as in a long GC or a VM migration.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_200);

  await locks.withLock('document:1', { lease: 10_000 }, (lock) => save('the next holder', lock));
  await save('the paused holder', paused);

  const { rows } = await db.query<{ body: string }>('SELECT body FROM documents');
  console.log(`The document is by ${rows[0]?.body}`);
  await locks.close();
  await Promise.all([redis.quit(), db.close()]);
}

void main();
