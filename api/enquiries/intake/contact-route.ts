import type { Context, Middleware } from 'koa';
import { CONTACT_FIELDS, TRAP_FIELD, type NativePostResult } from '#contract/contact-fields';
import { contactSchema } from '#contract/contact-schema';
import type { Language } from '#contract/language';
import { RESPONSE_HOURS } from '#contract/response-times';
import type { NativePostAnswer } from '#contract/site';
import { cleanAddress } from '#contract/typed-text';
import { prepareErrorAnswer } from '#platform/http/answer-errors';
import { ApiError } from '#platform/http/api-error';
import type { OriginGate } from '#platform/http/caller';
import { parseFields } from '#platform/http/fields';
import { isFormPost, readForm, readJson } from '#platform/http/read-body';
import { clientKey } from '#platform/limits/client-key';
import { createRefusalLimit, TooManyRefusals } from '#platform/limits/refusal-limit';
import { visitorLimiter } from '#platform/limits/visitor-limits';
import type { Log } from '#platform/log';
import type { EnquiryParts } from '../parts';
import { idempotencyOf, nativeAttempts } from './idempotency';
import type { Enquiry } from './new-message';
import { readQuery, referrerTags, type ContactOrigin } from './read-query';
import { createMessageStore } from './store-message';
import { valuesToShow } from './typed-values';

const SCHEMAS = { pl: contactSchema('pl'), en: contactSchema('en') };

const THANKS: Record<Language, string> = {
  pl: `Dziękujemy za wiadomość. Odpowiemy w ciągu ${RESPONSE_HOURS.answer} godzin.`,
  en: `Thank you for your message. We will reply within ${RESPONSE_HOURS.answer} hours.`,
};

const TEXT_WAS_CUT: Record<Language, string> = {
  pl: 'Tekst jest za długi, więc pokazujemy tylko jego początek. Aby odzyskać całość, użyj przycisku „Wstecz” w przeglądarce.',
  en: 'Only the start of the overlong text is shown. Your browser’s Back button brings all of it back.',
};

type Submission = Pick<Enquiry, 'contact' | 'trapFilled'>;

function toSubmission(body: Record<string, unknown>, lang: Language): Submission {
  const trap = body[TRAP_FIELD];
  const trapFilled = typeof trap === 'string' ? trap.trim() !== '' : Boolean(trap);
  return { contact: parseFields(SCHEMAS[lang], body), trapFilled };
}

/** The native posts that this one may repeat, starting with the one whose page it was sent from. */
function attemptsOf(ctx: Context, { attempt, hosted, tags }: ContactOrigin): string[] {
  // The same words sent through another partner are another lead.
  const form = [ctx.get('Origin'), hosted, tags.reference];
  const isNative = isFormPost(ctx) && !ctx.get('Idempotency-Key');
  return [...(attempt ? [attempt] : []), ...(isNative ? nativeAttempts(new Date(), form) : [])];
}

type Post = ContactOrigin & { attempts: string[] };

export interface IntakeParts extends EnquiryParts {
  log: Log;
  content: { policyVersion(): string };
  recordPolicy(lang: Language): Promise<string | undefined>;
  site: { answerNativePost(ctx: Context, answer: NativePostAnswer): Promise<void> };
}

export function contactRoute(parts: IntakeParts, gate: OriginGate): Middleware {
  const { database, site } = parts;
  const store = createMessageStore(parts, visitorLimiter(parts, 'contact'));
  const limitRefusals = createRefusalLimit(parts);

  /** Returns the thanks, the same for a quarantined message, so that a bot learns nothing. */
  async function accept(ctx: Context, query: Post, { contact, trapFilled }: Submission) {
    const { lang, page, campaign, hosted, attempts, prefilled } = query;
    // A page without JavaScript cannot pass on its own tags, but the browser names its address.
    const tags = { ...(isFormPost(ctx) && referrerTags(ctx)), ...query.tags };
    await database.withinDeadline(async () => {
      const { origin, partner } = await gate(ctx, hosted);
      const source = { origin, partner, page, campaign, ...tags };
      const header = ctx.get('Idempotency-Key');
      const idempotency = idempotencyOf(contact, { origin, header, attempts });
      const createdAt = new Date();
      const policy = {
        policyVersion: parts.content.policyVersion(),
        policyHash: await parts.recordPolicy(lang),
      };
      await store(
        { contact, trapFilled, prefilled, lang, source, createdAt, idempotency, ...policy },
        clientKey(ctx),
      );
    });
    parts.wakeDeliveries?.();
    ctx.status = 201;
    return THANKS[lang];
  }

  async function answerWithJson(ctx: Context, query: Post): Promise<void> {
    const message = await limitRefusals(ctx, async () => {
      const submission = await readJson(ctx, (body) => toSubmission(body, query.lang));
      return accept(ctx, query, submission);
    });
    ctx.body = { message };
  }

  async function answerWithPage(ctx: Context, query: Post): Promise<void> {
    let shown = valuesToShow({});
    let result: NativePostResult;
    try {
      const message = await limitRefusals(ctx, async () => {
        const { fields, oversized } = await readForm(ctx, [...CONTACT_FIELDS, TRAP_FIELD]);
        shown = valuesToShow(fields);
        if (oversized) throw new ApiError('payload_too_large');
        return accept(ctx, query, toSubmission(fields, query.lang));
      });
      result = { sent: true, message, email: cleanAddress(shown.values.email) };
    } catch (error) {
      const { message, code, errors = {} } = prepareErrorAnswer(ctx, error, parts);
      if (error instanceof TooManyRefusals) {
        ctx.body = [message, ...Object.values(errors)].join('\n');
        return;
      }
      const { values, cut } = shown;
      const note = cut ? `${message} ${TEXT_WAS_CUT[query.lang]}` : message;
      result = { sent: false, message: note, code, errors, values, attempt: query.attempts[0] };
    }
    await site.answerNativePost(ctx, {
      page: query.page,
      lang: query.lang,
      hosted: query.hosted,
      status: ctx.status,
      result,
    });
  }

  return (ctx) => {
    const query = readQuery(ctx);
    const answer = isFormPost(ctx) ? answerWithPage : answerWithJson;
    return answer(ctx, { ...query, attempts: attemptsOf(ctx, query) });
  };
}
