import { PASSWORD_LENGTH } from '../contract/panel-accounts';
import { ApiError } from '../platform/http/api-error';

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

/** What no account's password may be, wherever it is set. */
export function passwordFault(password: string): 'length' | 'control' | undefined {
  const { length } = [...password.normalize()];
  if (length < PASSWORD_LENGTH.min || length > PASSWORD_LENGTH.max || password.trim() === '') {
    return 'length';
  }
  // A browser's password field drops these, so such a password could never be typed.
  return /\p{Cc}/u.test(password) ? 'control' : undefined;
}

const fold = (text: string): string =>
  text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ł', 'l');

/** Every stretch of neighbouring keys. */
const RUN_PIECES = KEY_RUNS.flatMap((run) =>
  [...run].flatMap((_, start) => [...run].map((_, end) => run.slice(start, end + 1))),
);

/** True when little is left without the names, the common words and the runs of keys. */
function isGuessable(password: string, names: string[]): boolean {
  const words = names.flatMap((name) => fold(name).split(/[^\p{L}\p{N}]+/u));
  const rest = [...words, ...COMMON_WORDS, ...RUN_PIECES]
    .filter(({ length }) => length >= MIN_PIECE)
    .sort((a, b) => b.length - a.length)
    .reduce((left, piece) => left.replaceAll(piece, ''), fold(password));
  return rest.length < MIN_OWN_CHARACTERS || new Set(password).size < MIN_DIFFERENT_CHARACTERS;
}

/** For a password chosen in the panel. `names` are the person's and the firm's. Throws a 400. */
export function refuseWeakPassword(password: string, names: string[]): void {
  const refusal = (newPassword: string) => new ApiError('invalid', { errors: { newPassword } });
  if (passwordFault(password)) {
    const { min, max } = PASSWORD_LENGTH;
    throw refusal(`Nowe hasło musi mieć od ${min} do ${max} znaków w jednym wierszu.`);
  }
  if (isGuessable(password, names)) {
    throw refusal(
      'To hasło łatwo odgadnąć. Nie opieraj go na nazwie konta lub firmy ani na ciągach sąsiednich klawiszy.',
    );
  }
}
