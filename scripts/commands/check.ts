import { runStages } from '../stages/run-stages';

/** The quick check before a commit. It needs no build and no browser. */
export default function check(): Promise<void> {
  return runStages([[['unit'], ['types', 'lint']]], 'quick');
}
