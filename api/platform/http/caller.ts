import type { Context } from 'koa';

export interface Caller {
  origin: string;
  /** Null on our own site, and for clients that are not browsers. */
  partner: string | null;
}

/**
 * Says whose page a request came from, or refuses it. `hosted` names the partner of a form that we
 * serve ourselves. Call it with the database ready.
 */
export type OriginGate = (ctx: Context, hosted?: string) => Promise<Caller>;
