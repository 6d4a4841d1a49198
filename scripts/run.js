// The entry of the npm scripts. Plain JavaScript, because on a fresh clone nothing is installed.
import { ensureDependencies } from './setup/dependencies.js';

const [command, ...args] = process.argv.slice(2);
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Reduta needs Node.js 20.19 or newer; this is ${process.versions.node}.`);
  process.exit(1);
}

ensureDependencies();

const { register } = await import('tsx/esm/api');
register();

/** @type {{ default: (args: string[]) => Promise<void> }} */
const { default: run } = await import(`./commands/${command}.ts`);
const { OperatorError } = await import('../api/platform/operator-error');

try {
  await run(args);
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
