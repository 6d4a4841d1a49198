import { parse } from 'dotenv';
import { settingLine } from '#platform/config/env-file';
import type { Environment } from '#platform/config/settings';
import { OperatorError } from '#platform/operator-error';
import { readExisting, sealed, withoutSeal, type FileChange } from './file-changes';

const HEADING =
  '# Settings of Reduta; .env.example explains them all. After a change, run setup again.\n';

function describeSetting(name: string, value: string): string {
  if (!value) return `- ${name}`;
  const isSecret = /SECRET|WEBHOOK_URL|MONGODB_URI/.test(name);
  const shown =
    name === 'SMTP_URL' ? value.replace(/\?.*/, '?…').replace(/(\/\/[^:]*):.*@/, '$1:…@') : value;
  return `+ ${name}=${isSecret ? '(hidden)' : shown}`;
}

/** Changes only the lines of the settings that differ. An empty value removes its line. */
export function planSettings(path: string, before: Environment, after: Environment): FileChange {
  const changes = Object.entries(after)
    .map(([name, value = '']) => [name, value] as const)
    .filter(([name, value]) => value !== (before[name] ?? ''));
  const existing = readExisting(path);
  const file = { path, mode: 0o600, details: changes.map((change) => describeSetting(...change)) };
  if (existing && changes.length === 0) return { ...file, action: 'none', text: existing.text };
  if (existing?.isLink) {
    const names = changes.map(([name]) => name).join(', ');
    throw new OperatorError(`${path} is a link, so it was not changed. Set ${names} there.`);
  }

  const text = existing?.isEdited ? existing.text : withoutSeal(existing?.text ?? HEADING);
  let lines = text.trimEnd().split(/\r\n|[\r\n]/);
  for (const [name, value] of changes) {
    const setsIt = (line: string) => name in parse(line);
    const position = lines.findIndex(setsIt);
    lines = lines.filter((line) => !setsIt(line));
    if (value) lines.splice(position < 0 ? lines.length : position, 0, settingLine(name, value));
  }
  const changed = `${lines.join('\n')}\n`;
  const action = existing ? 'change' : 'create';
  return { ...file, action, text: existing?.isEdited ? changed : sealed(changed) };
}
