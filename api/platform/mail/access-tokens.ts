import * as z from 'zod/mini';
import { TOKEN_FAULTS, type TokenFault } from '#contract/alarms';
import { singleFlight } from '../single-flight';
import { MINUTE, SECOND } from '../time';

export interface OAuthClient {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  scope: string;
}

/** One process shares these among all its connections. */
export interface AccessTokens {
  /** Rejects with an error whose `code` is one of `TOKEN_FAULTS`. */
  get(): Promise<string>;
  /** For a token that the mail server refused. A new one may carry a permission granted since. */
  discard(): void;
  /** What the token server last answered, if that was a refusal. `unreachable` until it first has. */
  fault(): Promise<TokenFault | undefined>;
}

const TIMEOUT_MS = 10 * SECOND;
/** The share of its life that a token is used for, so that none expires in mid-send. */
const USABLE_SHARE = 0.75;

const grantSchema = z.object({
  access_token: z.string(),
  expires_in: z._default(z.coerce.number(), 300),
});

const failure = (code: TokenFault): Error => Object.assign(new Error(code), { code });

/** The client credentials grant of RFC 6749, 4.4. */
async function requestToken(client: OAuthClient): Promise<z.output<typeof grantSchema>> {
  const response = await fetch(client.tokenUrl, {
    method: 'POST',
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      client_id: client.clientId,
      client_secret: client.clientSecret,
      scope: client.scope,
    }),
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.status === 400 || response?.status === 401) {
    // Microsoft says it as AADSTS7000222.
    const isExpired = /7000222|secret.*expired/i.test(JSON.stringify(answer ?? ''));
    throw failure(isExpired ? TOKEN_FAULTS.expired : TOKEN_FAULTS.refused);
  }
  const grant = grantSchema.safeParse(answer).data;
  if (!grant) throw failure(TOKEN_FAULTS.unreachable);
  return grant;
}

export function createAccessTokens(client: OAuthClient): AccessTokens {
  let token: { value: string; renewAt: number; expiresAt: number } | undefined;
  let fault: TokenFault | undefined = TOKEN_FAULTS.unreachable;
  let failedAt = -Infinity;

  const renew = singleFlight(async () => {
    const askedAt = Date.now();
    try {
      const { access_token: value, expires_in: seconds } = await requestToken(client);
      const lifeMs = seconds * SECOND;
      token = { value, renewAt: askedAt + lifeMs * USABLE_SHARE, expiresAt: askedAt + lifeMs };
      fault = undefined;
      return value;
    } catch (error) {
      const { code } = error as { code: TokenFault };
      if (code !== TOKEN_FAULTS.unreachable) fault = code;
      failedAt = Date.now();
      if (token && Date.now() < token.expiresAt) return token.value;
      throw error;
    }
  });
  const get = async () => (token && Date.now() < token.renewAt ? token.value : renew());

  return {
    get,
    discard() {
      token = undefined;
    },
    async fault() {
      // Alarms are checked every few seconds, and the token server need not hear of each.
      if (Date.now() - failedAt > MINUTE / 2) await get().catch(() => undefined);
      return fault;
    },
  };
}
