import { runStages } from '../stages/run-stages';

/** The tests that take too long for every change. */
export default function testRelease(): Promise<void> {
  return runStages([[['system'], ['unit']], [['browser']], [['engines']]], 'release');
}
