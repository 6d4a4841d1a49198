import type { Language } from './language';
import type { DeliveryView, MessageSummary, Status } from './panel-messages';
import type { TimelineEntry } from './panel-timeline';
import type { SpamSignal } from './spam';
import type { Utm } from './utm';

export interface NoteView {
  id: string;
  author: string;
  text: string;
  createdAt: string;
}

export interface MessageDetail extends MessageSummary, Utm {
  message: string;
  /** Form fields that have no place of their own on the screen. */
  addedFields: { label: string; value: string }[];
  lang: Language;
  origin: string;
  page: string | null;
  campaign: string | null;
  reference?: string;
  policyVersion?: string;
  policyHash?: string;
  /** Why the message is held back; null unless it is in quarantine now. */
  quarantineReasons: SpamSignal[] | null;
  deliveries: DeliveryView[];
  notes: NoteView[];
  timeline: TimelineEntry[];
  /** The time of an answer mark that was undone. Marking again brings it back. */
  undoneAnswerAt: string | null;
  /** The status before the last change, while that change can be undone. */
  undoStatus: Status | null;
}
