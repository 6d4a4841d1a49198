import type { MessageSummary } from './panel-messages';
import type { StoredEnquiry } from './stored-enquiry';

export const MAX_REPLY_LENGTH = 10_000;
export const MAX_SAVED_REPLY_TITLE = 80;

export interface ReplyRequest {
  id: string;
  text: string;
  /** How many of `answersFor` the author knew of. With more by now, the reply is refused. */
  seen?: number;
}

/** What the server puts around the caller's reply. */
export interface ReplyFrame {
  subject: string;
  signature: string;
  /** The caller's address, or null if the account has none. */
  copyTo: string | null;
  /** Where the client's answer goes. */
  replyTo: string;
}

export interface UnsentRepliesView {
  messages: MessageSummary[];
}

const OWN_GREETING =
  /^\s*(dzie[nń]\sdobry|dobry\swiecz[oó]r|szanown[aiye]|wita(m|my|j)|cze[sś][cć]|(drog[ai]\s)?panie?(\s\S+){1,2}(?=[,!] *\n)|dear|hello|hi|good (morning|afternoon|evening))(?!\p{L})/iu;

/** Null if the text begins with its own. Polish gets no name, which would have to be declined. */
export function greetingFor(
  { lang, firstName, lastName }: Pick<StoredEnquiry, 'lang' | 'firstName' | 'lastName'>,
  text: string,
): string | null {
  if (OWN_GREETING.test(text)) return null;
  return lang === 'en' ? `Dear ${firstName} ${lastName},` : 'Dzień dobry,';
}
