// A configuration as JSON text: what `JSON.parse` would let pass, and where a field stands.
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { JSONPath } from 'jsonc-parser';
import type { Language } from '#contract/language';
import { BannerConfigError, type Fault } from './config-error';
import { CONFIG_MESSAGES } from './config-messages';

/** Twice what a configuration needs, and far less than would overflow the stack. */
const MAX_DEPTH = 12;

const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n?|\n/).length;

/** Refuses bad syntax, deep nesting, and a repeated key, which would replace the first in silence. */
export function checkJson(text: string, lang: Language): void {
  const say = CONFIG_MESSAGES[lang];
  const refuse = (path: JSONPath, message: string, offset: number): never => {
    throw new BannerConfigError([[path, say.inLine(message, lineAt(text, offset))]]);
  };
  const keysOfOpen: Set<string>[] = [];
  const open = (offset: number) => {
    if (keysOfOpen.push(new Set()) > MAX_DEPTH) refuse([], say.tooDeep, offset);
  };
  const close = () => void keysOfOpen.pop();

  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(key, offset, _length, _line, _column, path) {
        const keys = keysOfOpen.at(-1);
        if (keys?.has(key)) refuse([...path(), key], say.repeatedField, offset);
        keys?.add(key);
      },
      onError(code, offset) {
        const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        refuse([], say.notJson(words.toLowerCase()), offset);
      },
    },
    { disallowComments: true },
  );
}

/** The same faults, each with its line. A missing field gets the line of what should hold it. */
export function withLines({ faults }: BannerConfigError, text: string): BannerConfigError {
  const tree = parseTree(text);
  const offsetOf = (path: JSONPath): number =>
    tree && path.length > 0
      ? (findNodeAtLocation(tree, path)?.offset ?? offsetOf(path.slice(0, -1)))
      : 0;
  const { inLine } = CONFIG_MESSAGES.en;
  return new BannerConfigError(
    faults.map(([path, message]): Fault => {
      const offset = offsetOf(path as JSONPath);
      return [path, offset > 0 ? inLine(message, lineAt(text, offset)) : message];
    }),
  );
}
