// A message on its way. It may outlive its form, and even its page.
import type { ContactField } from '#contract/contact-fields';
import type { Language } from '#contract/language';
import { pendingAttempts, readDraft, removeDraft, updateDraft, type Attempt } from '../draft/draft';
import { emit, type ContactEventDetail } from '../runtime/events';
import { sendContact, type SendResult } from './send-contact';
import { formTexts, type FormTexts } from './texts';

const LEAVING = ['beforeunload', 'pagehide'];

/** Brings the draft of a post up to date, under whichever id it has by now. */
function settleDraft({ content, key, pending }: Attempt, isSent: boolean): void {
  for (const { id, attempt } of pendingAttempts()) {
    if (attempt.key !== key) continue;
    const isEdited = Object.entries(readDraft(id).values ?? {}).some(
      ([name, value]) => value !== pending?.values[name as ContactField],
    );
    if (isSent && !isEdited) removeDraft(id);
    else updateDraft(id, { attempt: isSent ? undefined : { content, key } });
  }
}

export async function deliver(
  api: string,
  attempt: Attempt,
  texts: FormTexts,
): Promise<SendResult> {
  const { content, key: idempotencyKey, pending } = attempt;
  const body = JSON.parse(content) as object;
  let isLeaving = false;
  const noteLeaving = () => {
    isLeaving = true;
  };
  for (const type of LEAVING) addEventListener(type, noteLeaving);
  const result = await sendContact({ api, path: pending?.path ?? '', body, idempotencyKey }, texts);
  for (const type of LEAVING) removeEventListener(type, noteLeaving);
  // A page that is being left is told of a failure, though its post goes on.
  if (result.sent || !isLeaving) settleDraft(attempt, result.sent);
  return result;
}

/** Tells the page. True if a toast, or the page itself, has then told the visitor. */
export function announce(
  result: SendResult,
  texts: FormTexts,
  about: Pick<ContactEventDetail, 'service' | 'campaign' | 'preview'>,
  target?: EventTarget,
): boolean {
  const detail: ContactEventDetail = {
    title: result.sent ? texts.sent : texts.failed,
    description: result.message,
    ...about,
    ...(!result.sent && { code: result.code }),
  };
  return !emit(result.sent ? 'contact-sent' : 'contact-failed', detail, target);
}

/**
 * For our own site: the page that sent a message was left before the answer came. The repeat has the
 * same key, so it stores nothing twice, and the visitor hears how it went.
 */
export async function finishSending(lang: Language): Promise<void> {
  const texts = formTexts(lang);
  for (const { attempt } of pendingAttempts()) {
    const { service = null } = JSON.parse(attempt.content) as { service?: string };
    const result = await deliver('', attempt, texts);
    // The server thanks in the language that the message was sent in.
    const isOtherLanguage = !attempt.pending?.path.includes(`lang=${lang}`);
    if (result.sent && isOtherLanguage) result.message = texts.answerTime;
    announce(result, texts, { service, campaign: null, preview: false });
  }
}
