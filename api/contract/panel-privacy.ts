import type { ConsentCategories } from './consent';
import type { MessageSummary } from './panel-messages';

export interface PersonView {
  total: number;
  /** The newest of them. */
  messages: MessageSummary[];
}

export interface ErasureView {
  erased: number;
  /** Channels that hold a copy which the erasure cannot reach. */
  copiesIn: string[];
  /** The same channels in the words that staff read. */
  copyLabels: string[];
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
