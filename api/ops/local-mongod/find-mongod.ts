import { execFile } from 'node:child_process';
import { copyFile, mkdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, isProgram, onPath, PROGRAM_EXTENSION } from '#platform/find-program';
import { OperatorError } from '#platform/operator-error';

const DOWNLOAD_VERSION = '8.0.17';

async function download(cache: string, target: string): Promise<void> {
  console.error(`Downloading MongoDB ${DOWNLOAD_VERSION} into ${cache} (once)…`);
  const { MongoBinary } = await import('mongodb-memory-server-core');
  // The library draws its progress on standard output, where an export may be streaming.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    const binary = await MongoBinary.getPath({ version: DOWNLOAD_VERSION, downloadDir: cache });
    await mkdir(join(target, '..'), { recursive: true });
    // A copy, since the library may have found a binary that belongs to something else.
    const partial = `${target}.${process.pid}`;
    await copyFile(binary, partial);
    await rename(partial, target);
    if (dirname(binary) === cache) await rm(binary);
  } finally {
    process.stdout.write = write;
  }
}

async function installFromConda(prefix: string): Promise<void> {
  const micromamba = onPath('micromamba');
  if (!micromamba) return;
  console.error('The download failed. Installing MongoDB from conda-forge with micromamba (once)…');
  const args = ['create', '--yes', '--prefix', prefix, '--channel', 'conda-forge', 'mongodb=8.0'];
  await promisify(execFile)(micromamba, args, { maxBuffer: Infinity });
}

/** `MONGOD_BIN`, then `PATH`, then the cache, which is filled from MongoDB or from conda-forge. */
export async function findMongod(configured?: string): Promise<string> {
  if (configured) {
    const binary = findProgram(configured);
    if (binary) return binary;
    throw new OperatorError(`Bad setting MONGOD_BIN: expected a mongod program at ${configured}`);
  }
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'reduta');
  const prefix = join(cache, 'mongodb');
  const cached = join(prefix, 'bin', `mongod${PROGRAM_EXTENSION}`);
  const found = onPath('mongod');
  if (found) return found;
  if (isProgram(cached)) return cached;

  await download(cache, cached)
    .catch(() => installFromConda(prefix))
    .catch(() => undefined);
  if (isProgram(cached)) return cached;
  throw new OperatorError(
    'No mongod was found and none could be fetched. Set MONGODB_URI or MONGOD_BIN, or install one: ' +
      `"micromamba create -p ${prefix} -c conda-forge mongodb=8.0" or "brew install mongodb/brew/mongodb-community"`,
  );
}
