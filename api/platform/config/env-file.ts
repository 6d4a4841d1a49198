import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { errorCode, OperatorError } from '../operator-error';
import type { Environment } from './settings';

const COMMENT_OR_BLANK = /^\s*(#|;|\/\/|$)/;
/** To dotenv `BRAND_ACCENT=#c00` is an empty value and a comment. Nobody means that. */
const HASH_OF_COLOUR = /(?<=^\s*(export\s+)?BRAND_ACCENT\s*[=:]\s*)#(?=\S|\s*[\da-f]{3,6}\s*$)/i;

function readUtf8(path: string): string {
  const notUtf8 = new OperatorError(`Cannot read ${path}: save it as UTF-8`);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const code = errorCode(error);
    if (code === 'ENOENT') return '';
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') throw notUtf8;
    throw new OperatorError(`Cannot read ${path} (${code})`);
  }
  if (text.includes('\0')) throw notUtf8;
  return text;
}

/** dotenv never complains. This throws if a line loses or garbles a setting, or gives a warning. */
function checkLine(
  line: string,
  read: Environment,
  place: string,
  names: string[],
): string | undefined {
  const [name, value = ''] = Object.entries(read)[0] ?? [];
  if (!name) {
    const meant = names.find((known) => line.split(/\W/).includes(known));
    if (meant) throw new OperatorError(`Bad setting ${meant}: expected ${meant}=value (${place})`);
    return `${place} is not NAME=value, and is ignored.`;
  }
  if (!names.includes(name)) {
    return `${place} sets ${name}, which is not a setting. The names are in .env.example.`;
  }
  const quote = /^[^=]*=\s*(["'`])/.exec(line)?.[1];
  const whollyQuoted = quote && !value.includes(quote);
  const withoutUrlParameters = value.replace(/[?&]\w+=/g, ' ');
  // As `echo NAME=value >> .env` leaves it when the file did not end its last line.
  const joined = !whollyQuoted && names.find((known) => withoutUrlParameters.includes(`${known}=`));
  if (joined)
    throw new OperatorError(`Bad setting ${joined}: expected a line of its own (${place})`);
  const keepsItsQuotes = /^(["']).*\1(?!\s*(;|\/\/|,$))/.test(value);
  if (quote && !whollyQuoted && !keepsItsQuotes) {
    throw new OperatorError(
      `Bad setting ${name}: expected one pair of quotes around the whole value, with only the other kind inside (${place})`,
    );
  }
  if (!quote && /\s(;|\/\/)\s/.test(value)) {
    return `${place}: ${name} runs to the end of the line. Only a # starts a comment there.`;
  }
  return value && line.includes(`${value}#`)
    ? `${place}: ${name} ends at the #. If that is part of the value, put the value in quotes.`
    : undefined;
}

/** The line that reads back as exactly this value. Single quotes mean the same to Docker Compose. */
export function settingLine(name: string, value: string): string {
  const quote = ["'", '"', '`'].find(
    (mark) => !value.includes(mark) && parse(`${name}=${mark}${value}${mark}`)[name] === value,
  );
  if (quote === undefined || /[\r\n]/.test(value)) {
    throw new OperatorError(`Bad setting ${name}: expected one line, with fewer kinds of quotes`);
  }
  return /^[\w@%+:,./~-]*$/.test(value) ? `${name}=${value}` : `${name}=${quote}${value}${quote}`;
}

/** Line by line, so that a heading with a colon or an open quote cannot swallow the next setting. */
export function readEnvFile(
  path: string,
  names: string[],
): { values: Environment; warnings: string[] } {
  const values: Environment = {};
  const warnings: string[] = [];
  for (const [index, typed] of readUtf8(path)
    .split(/\r\n|[\r\n]/)
    .entries()) {
    if (COMMENT_OR_BLANK.test(typed)) continue;
    const line = typed.replace(HASH_OF_COLOUR, '');
    const read = parse(line);
    const place = `.env, line ${index + 1}`;
    const warning = checkLine(line, read, place, names);
    if (warning) warnings.push(warning);
    const repeated = Object.keys(read).find((name) => name in values);
    if (repeated) warnings.push(`${place} sets ${repeated} again, and only the last value counts.`);
    Object.assign(values, read);
  }
  return { values, warnings };
}
