import { isUtf8 } from 'node:buffer';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { PASSWORD_LENGTH } from '#contract/panel-accounts';
import { OperatorError } from '#platform/operator-error';

async function readPiped(): Promise<string> {
  const bytes = await buffer(process.stdin);
  if (!isUtf8(bytes)) throw new OperatorError('The password on standard input must be UTF-8');
  // What echo or an editor puts around a line is not part of the password.
  return bytes.toString().replace(/^\ufeff|[\r\n]+$/g, '');
}

async function askTwice(): Promise<string> {
  // With no output stream, nothing that is typed is shown.
  const terminal = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  const readHidden = async (prompt: string): Promise<string> => {
    process.stderr.write(prompt);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) throw new OperatorError('Cancelled. Nothing was changed.');
    return line.value;
  };
  try {
    const password = await readHidden(`Password (${PASSWORD_LENGTH.min} characters or more): `);
    if (password === (await readHidden('Once more: '))) return password;
    throw new OperatorError('The passwords differ. Nothing was changed.');
  } finally {
    terminal.close();
  }
}

/** Never from an argument, which would stay in the shell's history and show in `ps`. */
export function readPassword(fromStdin = false): Promise<string> {
  if (fromStdin) return readPiped();
  if (process.stdin.isTTY) return askTwice();
  throw new OperatorError('There is no terminal to ask for a password. Use --password-stdin.');
}
