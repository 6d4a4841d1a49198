import { pathToFileURL } from 'node:url';
import { buildStale } from '../build/parts';

export default async function start(args: string[]): Promise<void> {
  await buildStale();
  // In this very process, so that a signal sent to `npm start` reaches the server.
  process.argv.splice(2, Infinity, 'serve', ...args);
  await import(pathToFileURL('dist/api/main.js').href);
}
