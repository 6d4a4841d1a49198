/** A fault that whoever runs the command can mend. It is printed as one line, with no stack. */
export class OperatorError extends Error {}

/** The `code` of a system or driver error. */
export function errorCode(error: unknown): string | number | undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' || typeof code === 'number' ? code : undefined;
}
