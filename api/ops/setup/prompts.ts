import * as clack from '@clack/prompts';
import type { Finding } from '../../app/go-live/finding';
import { cleanLine } from '#contract/typed-text';
import { settingLine } from '#platform/config/env-file';
import { parseSettings, PLATFORM_SETTINGS } from '#platform/config/settings';
import { OperatorError } from '#platform/operator-error';

export type SettingName = keyof typeof PLATFORM_SETTINGS;

async function answerOf<Answer>(prompt: Promise<Answer | symbol>): Promise<Answer> {
  const answer = await prompt;
  if (typeof answer === 'symbol')
    throw new OperatorError('Cancelled. Run setup again at any time.');
  return answer;
}

interface Question {
  /** What Enter alone answers. */
  initial?: string;
  isOptional?: boolean;
  isSecret?: boolean;
  /** Gives the value to keep, or throws an `OperatorError` that says what was expected. */
  read?: (typed: string) => string;
}

export async function ask(message: string, question: Question = {}): Promise<string> {
  const { initial = '', isOptional, isSecret, read = String } = question;
  function valueOf(typed = ''): string {
    const text = isSecret ? typed.trim() || initial : cleanLine(typed);
    if (!text && !isOptional) throw new OperatorError('This one is needed.');
    return text && read(text);
  }
  function validate(typed?: string): string | undefined {
    try {
      valueOf(typed);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }
  const hint = isSecret && initial ? ' (Enter keeps it)' : isOptional ? ' (optional)' : '';
  const options = { message: message + hint, validate };
  const prompt = isSecret
    ? clack.password({ ...options, clearOnError: true })
    : clack.text({ ...options, initialValue: initial });
  return valueOf(await answerOf<string>(prompt));
}

/** Checks an answer as the server will check that setting. */
export const asSetting =
  (name: SettingName) =>
  (typed: string): string => {
    try {
      parseSettings({ [name]: PLATFORM_SETTINGS[name] }, { [name]: typed });
      settingLine(name, typed);
      return typed;
    } catch (error) {
      throw new OperatorError((error as Error).message.replace(/^.*?: expected/, 'Expected'));
    }
  };

export const askYesNo = (message: string, initialValue = true): Promise<boolean> =>
  answerOf<boolean>(clack.confirm({ message, initialValue }));

/** `labels` are by answer. Without `initialValue` the first is preselected. */
export async function choose<Answer extends string>(
  message: string,
  labels: Record<Answer, string>,
  initialValue?: NoInfer<Answer>,
): Promise<Answer> {
  const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
  return (await answerOf<string>(
    clack.select<string>({ message, options, initialValue }),
  )) as Answer;
}

export function show({ level, topic, text }: Finding): void {
  const write = { ok: clack.log.success, warn: clack.log.warn, fail: clack.log.error }[level];
  write(`${topic}: ${text}`);
}

/** Asks until the answers pass their trial, or the person goes on with them as they are. */
export async function askUntilItWorks(
  askAll: () => Promise<void>,
  tryThem: () => Promise<Finding>,
): Promise<void> {
  let next: 'change' | 'retry' | 'keep' = 'change';
  while (next !== 'keep') {
    if (next === 'change') await askAll();
    clack.log.step('Trying it…');
    const finding = await tryThem();
    show(finding);
    if (finding.level === 'ok') return;
    next = await choose('What now?', {
      change: 'Change the answers',
      retry: 'Try again',
      keep: 'Go on as it is',
    });
  }
}
