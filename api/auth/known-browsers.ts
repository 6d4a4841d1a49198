import { timingSafeEqual } from 'node:crypto';
import type { Context } from 'koa';
import { KNOWN_BROWSER_DAYS } from '#contract/retention';
import { newId } from '#platform/new-id';
import type { Platform } from '#platform/platform';
import { DAY } from '#platform/time';
import type { UserDocument } from './collections';
import { deviceCookie } from './cookie';

/** A browser's id, the time at which the mark expires, and a signature of both with the account. */
const MARK = /(\w{21})\.(\d{13})\.([\w-]{43})/g;
/** Colleagues may share a computer, so the cookie has a mark for each. */
const MAX_MARKS = 5;

export interface KnownBrowsers {
  /** The browser's id, if it has logged in to this account lately. */
  recognise(ctx: Context, user: UserDocument): string | undefined;
  remember(ctx: Context, user: UserDocument): void;
}

/** A mark opens nothing. It only keeps a browser's attempts apart from those of strangers. */
export function createKnownBrowsers({ config, database }: Platform): KnownBrowsers {
  const cookie = deviceCookie(config.publicUrl);
  const sign = (user: UserDocument, id: string, expiry: string): string =>
    database.keyedHash(`device ${user._id} ${id} ${expiry}`);

  function liveMarks(ctx: Context, user: UserDocument) {
    return [...(cookie.read(ctx) ?? '').matchAll(MARK)]
      .slice(0, MAX_MARKS)
      .filter(([, , expiry]) => Number(expiry) > Date.now())
      .map(([text, id = '', expiry = '', signature = '']) => ({
        text,
        id,
        own: timingSafeEqual(Buffer.from(signature), Buffer.from(sign(user, id, expiry))),
      }));
  }

  return {
    recognise: (ctx, user) => liveMarks(ctx, user).find(({ own }) => own)?.id,
    remember(ctx, user) {
      const [id, expiry] = [newId(), String(Date.now() + KNOWN_BROWSER_DAYS * DAY)];
      const others = liveMarks(ctx, user).filter(({ own }) => !own);
      const marks = [
        `${id}.${expiry}.${sign(user, id, expiry)}`,
        ...others.map(({ text }) => text),
      ];
      cookie.set(ctx, marks.slice(0, MAX_MARKS).join('~'));
    },
  };
}
