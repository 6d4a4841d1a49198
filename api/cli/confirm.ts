import { createInterface } from 'node:readline/promises';
import { OperatorError } from '#platform/operator-error';

/** Throws unless the person at the terminal says yes. */
export async function confirm(question: string, refusal = 'Nothing was changed.'): Promise<void> {
  if (!process.stdin.isTTY) throw new OperatorError(`${question} Add --yes to confirm.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new OperatorError(refusal);
}
