import { hash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { mkdir, open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { diffLines } from 'diff';
import { newId } from '#platform/new-id';

// A file that `setup` writes ends with a checksum of the rest. That is how a later run knows
// whether someone has edited it.
const SEAL = /^# Written by reduta setup\. .*\n/m;

export const withoutSeal = (text: string): string => text.replace(SEAL, '');

export const sealed = (text: string): string =>
  `${text}# Written by reduta setup. It never overwrites your edits. ${hash('sha256', text).slice(0, 12)}\n`;

export interface FileChange {
  path: string;
  action: 'create' | 'change' | 'keep' | 'none';
  text: string;
  mode: number;
  /** What the operator is shown under the file's name. */
  details: string[];
}

export interface ExistingFile {
  text: string;
  isEdited: boolean;
  /** Replacing a link would cut it off from the file that someone meant to use. */
  isLink: boolean;
}

export function readExisting(path: string): ExistingFile | undefined {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink === undefined) return undefined;
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  return { text, isLink, isEdited: isLink || text !== sealed(withoutSeal(text)) };
}

function differences(before: string, after: string): string[] {
  return diffLines(before, after)
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) =>
      value
        .split('\n')
        .filter(Boolean)
        .map((line) => `${added ? '+' : '-'} ${line}`),
    );
}

/** `isSample` says that the file is as its package installed it. */
export function planFile(
  path: string,
  wanted: string,
  { mode = 0o644, isSample = false } = {},
): FileChange {
  const existing = readExisting(path);
  const change = { path, mode, text: sealed(wanted), details: [] };
  if (!existing) return { ...change, action: 'create' };
  if (isSample) return { ...change, action: 'change', details: ["It is the package's sample."] };
  const details = differences(withoutSeal(existing.text), wanted);
  if (details.length === 0) return { ...change, action: 'none' };
  if (!existing.isEdited) return { ...change, action: 'change', details };
  const note = 'Someone has edited it. To have it written afresh, move it away. That would change:';
  return { ...change, action: 'keep', details: [note, ...details] };
}

export const isWritten = ({ action }: FileChange): boolean =>
  action === 'create' || action === 'change';

export function describeChange({ path, action, details }: FileChange): string {
  const heading = action === 'none' ? `leave ${path}, which is up to date` : `${action} ${path}`;
  return [heading, ...details.map((line) => `    ${line}`)].join('\n');
}

export interface Owner {
  uid: number;
  gid: number;
}

/** Root writes into a folder of the server's user here, so it follows no link that lies there. */
export async function writeChange({ path, text, mode }: FileChange, owner?: Owner): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const aside = `${path}.${newId()}`;
  const file = await open(aside, 'wx', mode);
  try {
    await file.chmod(mode);
    if (owner) await file.chown(owner.uid, owner.gid);
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
  await rename(aside, path);
}
