import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { OperatorError } from '#platform/operator-error';
import { inLocalTerms } from '../ops/setup/launcher';
import { createProgram } from './program';
import { exitOnSignals } from './signals';

/** This file is built into dist/api. */
const distDir = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));

// With memory to spare, V8 lets the heap grow fourfold between collections, as in an export.
setFlagsFromString('--heap-growing-percent=30');
exitOnSignals();
// No top-level await: chunks that load later import this one, and would wait on it for ever.
createProgram(distDir)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof OperatorError ? inLocalTerms(error.message) : error);
    process.exitCode = 1;
  });
