import type { ConsentCategories } from './consent';
import type { MessageSummary } from './panel-messages';

export interface CopiesView {
  /** Channels that hold, or may hold, a copy which an erasure cannot reach. */
  copiesIn: string[];
  /** The same channels in the words that staff read. */
  copyLabels: string[];
}

export interface PersonView extends CopiesView {
  total: number;
  /** The newest of them. */
  messages: MessageSummary[];
}

/** The copies are those of the messages erased now, so with none erased they say nothing. */
export interface ErasureView extends CopiesView {
  erased: number;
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
