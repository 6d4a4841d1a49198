import { PASSWORD_LENGTH } from '#contract/panel-accounts';
import { ApiError } from '#platform/http/api-error';
import { withoutAccents } from './without-accents';

const COMMON_WORDS = ['administrator', 'admin', 'password', 'haslo', 'reduta', 'panel', 'polska'];
const KEY_RUNS = [
  '01234567890',
  '09876543210',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiopasdfghjklzxcvbnm',
  '1qaz2wsx3edc4rfv5tgb',
  'zaq12wsxcde34rfv',
  '1q2w3e4r5t6y7u8i9o0p',
];
/** A shorter word or run turns up in a good password by chance. */
const MIN_PIECE = 4;
const MIN_OWN_CHARACTERS = 8;
const MIN_DIFFERENT_CHARACTERS = 5;

const fold = (text: string): string => withoutAccents(text).toLowerCase();

/** Every stretch of neighbouring keys. */
const RUN_PIECES = KEY_RUNS.flatMap((run) =>
  [...run].flatMap((_, start) => [...run].map((_, end) => run.slice(start, end + 1))),
);

/** True when little is left without these words and the runs of keys. */
function isBuiltOn(password: string, words: string[]): boolean {
  const rest = [...words, ...RUN_PIECES]
    .filter(({ length }) => length >= MIN_PIECE)
    .sort((a, b) => b.length - a.length)
    .reduce((left, piece) => left.replaceAll(piece, ''), fold(password));
  return rest.length < MIN_OWN_CHARACTERS || new Set(password).size < MIN_DIFFERENT_CHARACTERS;
}

export type PasswordFault = 'length' | 'control' | 'guessable';

/** What no new password may be, wherever it is set. `names` are the person's and the firm's. */
export async function passwordFault(
  password: string,
  names: string[],
): Promise<PasswordFault | undefined> {
  const { length } = [...password.normalize()];
  if (length < PASSWORD_LENGTH.min || length > PASSWORD_LENGTH.max || password.trim() === '') {
    return 'length';
  }
  // A browser's password field drops these, so such a password could never be typed.
  if (/\p{Cc}/u.test(password)) return 'control';
  const words = [...names.flatMap((name) => fold(name).split(/[^\p{L}\p{N}]+/u)), ...COMMON_WORDS];
  if (isBuiltOn(password, words)) return 'guessable';
  // The word lists take 10 MB, which a server need not hold until someone sets a password.
  const { isCommon } = await import('./common-passwords');
  return isCommon(password, words) ? 'guessable' : undefined;
}

/** For a password chosen in the panel. Throws a 400. */
export async function refuseWeakPassword(password: string, names: string[]): Promise<void> {
  const fault = await passwordFault(password, names);
  if (!fault) return;
  const { min, max } = PASSWORD_LENGTH;
  const newPassword =
    fault === 'guessable'
      ? 'To hasło łatwo odgadnąć. Nie opieraj go na popularnym słowie, imieniu, nazwie konta lub firmy ani na sąsiednich klawiszach. Wybierz kilka przypadkowych słów.'
      : `Nowe hasło musi mieć od ${min} do ${max} znaków w jednym wierszu.`;
  throw new ApiError('invalid', { errors: { newPassword } });
}
