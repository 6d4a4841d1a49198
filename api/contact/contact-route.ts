import type { Context, Middleware } from 'koa';
import type { AppParts } from '../app-parts';
import {
  CONTACT_FIELDS,
  TRAP_FIELD,
  type ContactValues,
  type NativePostResult,
} from '../contract/contact-fields';
import { contactSchema } from '../contract/contact-schema';
import type { Language } from '../contract/language';
import { RESPONSE_HOURS } from '../contract/promises';
import { prepareErrorAnswer } from '../http/answer-errors';
import { ApiError } from '../http/api-error';
import { parseFields } from '../http/parse-fields';
import { isFormPost, readForm, readJson } from '../http/read-body';
import { clientKey } from '../limits/client-key';
import { visitorLimiter } from '../limits/visitor-limits';
import type { OriginGate } from '../partners/origin-gate';
import { keyedIdempotency, nativeIdempotency } from './idempotency';
import { newMessage } from './new-message';
import { readQuery } from './read-query';
import { createMessageStore } from './store-message';

const SCHEMAS = { pl: contactSchema('pl'), en: contactSchema('en') };

const THANKS: Record<Language, string> = {
  pl: `Dziękujemy za wiadomość. Odpowiemy w ciągu ${RESPONSE_HOURS.answer} godzin.`,
  en: `Thank you for your message. We will reply within ${RESPONSE_HOURS.answer} hours.`,
};

function typedValues(form: Record<string, string>): ContactValues {
  return Object.fromEntries(
    CONTACT_FIELDS.map((name) => [name, form[name] ?? '']),
  ) as ContactValues;
}

export function contactRoute(parts: AppParts, gate: OriginGate): Middleware {
  const { config, database, site } = parts;
  const store = createMessageStore(database, visitorLimiter(parts, 'contact'));

  /** Returns the thanks, the same for a quarantined message, so that a bot learns nothing. */
  async function accept(ctx: Context, body: Record<string, unknown>, native: boolean) {
    const { lang, page, campaign } = readQuery(ctx);
    const contact = parseFields(SCHEMAS[lang], body);
    await database.promptly(async () => {
      const { origin, partner } = await gate(ctx);
      const createdAt = new Date();
      const key = ctx.get('Idempotency-Key');
      const idempotency = key
        ? keyedIdempotency(key, origin, contact)
        : native
          ? nativeIdempotency(contact, createdAt)
          : undefined;
      const source = { origin, partner, page, campaign };
      const enquiry = { contact, trap: body[TRAP_FIELD], lang, source, createdAt, idempotency };
      await store(newMessage(enquiry, config), clientKey(ctx));
    });
    parts.wakeDeliveries?.();
    ctx.status = 201;
    return THANKS[lang];
  }

  async function answerWithPage(ctx: Context): Promise<void> {
    let form: Record<string, string> = {};
    let result: NativePostResult;
    try {
      const { fields, oversized } = await readForm(ctx);
      form = fields;
      if (oversized) throw new ApiError('payload_too_large');
      result = { sent: true, message: await accept(ctx, form, true) };
    } catch (error) {
      const { message, errors = {} } = prepareErrorAnswer(ctx, error, parts);
      result = { sent: false, message, errors, values: typedValues(form) };
    }
    await site.answerNativePost(ctx, { page: readQuery(ctx).page, status: ctx.status, result });
  }

  return async (ctx) => {
    if (isFormPost(ctx)) await answerWithPage(ctx);
    else ctx.body = { message: await accept(ctx, await readJson(ctx), false) };
  };
}
