import type { MessageDetail } from '../../../api/contract/panel-messages';
import { SERVICE_LABELS } from '../../../api/contract/services';

const SUBJECT = { pl: 'Odpowiedź na zapytanie', en: 'Reply to your enquiry' };

/** The address is escaped, since `?` and `&` are legal in one and would add recipients or a body. */
export function replyHref({ email, lang, service }: MessageDetail): string {
  const about = service && service !== 'other' ? `: ${SERVICE_LABELS[lang][service]}` : '';
  const address = email.split('@').map(encodeURIComponent).join('@');
  return `mailto:${address}?subject=${encodeURIComponent(SUBJECT[lang] + about)}`;
}
