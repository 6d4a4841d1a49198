// The baseline servers, in a process of their own as the product is.
import Koa from 'koa';
import { koaBody } from 'koa-body';
import { MongoClient } from 'mongodb';
import type { AddressInfo } from 'node:net';
import { ON_DISK } from '#platform/db/durability';

export type BareJob = { page: number[] } | { mongodbUri: string };

async function createApp(job: BareJob): Promise<Koa> {
  const app = new Koa();
  if ('page' in job) {
    const page = Buffer.from(job.page);
    return app.use((ctx) => {
      ctx.set({ 'Content-Type': 'text/html; charset=utf-8', 'Content-Encoding': 'br' });
      ctx.body = page;
    });
  }
  const messages = (await MongoClient.connect(job.mongodbUri)).db().collection('bare_messages');
  return app.use(koaBody()).use(async (ctx) => {
    await messages.insertOne(ctx.request.body as object, { writeConcern: ON_DISK });
    ctx.status = 201;
    ctx.body = { message: 'ok' };
  });
}

process.once('disconnect', () => process.exit());
process.once('message', (job: BareJob) => {
  void createApp(job).then((app) => {
    const server = app.listen(0, '127.0.0.1', () =>
      process.send?.((server.address() as AddressInfo).port),
    );
  });
});
