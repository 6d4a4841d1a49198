import type { MongoClient, WriteConcernSettings } from 'mongodb';
import { SECOND } from '../time';
import type { PlatformCollections } from './collections';

/** Not `majority`: a standalone MongoDB 8.0 acknowledges that before it flushes its journal. */
export const ON_DISK: WriteConcernSettings = { w: 1, journal: true };

const ON_MOST_DISKS: WriteConcernSettings = {
  w: 'majority',
  journal: true,
  wtimeoutMS: 10 * SECOND,
};

/** The write concern under which an acknowledged write survives a crash or a failover. */
export async function durableWriteConcern(client: MongoClient): Promise<WriteConcernSettings> {
  const hello = await client.db('admin').command({ hello: 1 });
  const isReplicated = 'setName' in hello || hello.msg === 'isdbgrid';
  return isReplicated ? ON_MOST_DISKS : ON_DISK;
}

/**
 * Resolves once every earlier write is durable. A read can see a write that is not, so call this
 * before reporting "already done". A write that changes nothing waits for the disk like any other.
 */
export async function waitForDisk({ meta }: PlatformCollections): Promise<void> {
  await meta.updateOne({ _id: 'format' }, { $setOnInsert: { version: 0 } });
}
