import { userInfo } from 'node:os';

/** Who ran the command, as the audit log names them. */
export function actor(): string {
  try {
    return `cli:${process.env.SUDO_USER ?? userInfo().username}`;
  } catch {
    // A container may run under an id that has no name.
    return `cli:${process.getuid?.()}`;
  }
}
