/** A `fail` makes the set-up unfit to go live; a `warn` is worth a look. */
export interface Finding {
  level: 'ok' | 'warn' | 'fail';
  topic: string;
  text: string;
}

export function findingsOn(topic: string): (level: Finding['level'], text: string) => Finding {
  return (level, text) => ({ level, topic, text });
}

export function formatFinding({ level, topic, text }: Finding): string {
  return `${level.toUpperCase().padEnd(4)}  ${topic.padEnd(10)}  ${text}`;
}
