import { connectDatabase } from '#api/app/database';
import { freePort } from './free-port';
import { runCli, serve } from './reduta-process';
import { freshDatabase } from './test-database';

/** The built product on a free loopback port, with a fresh database unless `env` names one. */
export async function startProduct(options: { env?: Record<string, string> } = {}) {
  const database = options.env?.MONGODB_URI ? undefined : await freshDatabase();
  const port = options.env?.PORT ?? String(await freePort());
  const env = {
    PORT: port,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    MONGODB_URI: database?.uri ?? '',
    CONTACT_RATE_LIMIT: '0',
    ...options.env,
  };
  const server = await serve(env).catch(async (error) => {
    await database?.drop();
    throw error;
  });
  const connection = connectDatabase(env.MONGODB_URI);
  let stopped: Promise<void> | undefined;

  return {
    url: env.PUBLIC_URL,
    env,
    pid: server.pid,
    database: connection,
    db: connection.db,
    cli: (args: string[], { input }: { input?: string } = {}) => runCli(args, env, { input }),
    logs: server.logs,
    stop: () =>
      (stopped ??= (async () => {
        await server.stop();
        await connection.close();
        await database?.drop();
      })()),
  };
}

export type Product = Awaited<ReturnType<typeof startProduct>>;
