/** 96 random bits as hex. `crypto.randomUUID` does not exist on plain HTTP pages. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
}
