import type { ConsentCategories } from './consent';
import type { DeliveryChannel, MessageSummary } from './panel-messages';

export interface PersonView {
  total: number;
  /** The newest of them. */
  messages: MessageSummary[];
}

export interface ErasureView {
  erased: number;
  /** Channels that hold a copy which the erasure cannot reach. */
  copiesIn: (DeliveryChannel | 'digest')[];
}

export interface ReceiptView {
  id: string;
  origin: string;
  categories: ConsentCategories;
  revision: number;
  gpc: boolean;
  chosenAt: string;
  receivedAt: string;
}

export interface AuditView {
  id: string;
  at: string;
  actor: string;
  action: 'export_messages' | 'export_person' | 'export_receipts' | 'erase_person';
  count: number;
}

export interface AuditPage {
  entries: AuditView[];
  nextCursor: string | null;
}
