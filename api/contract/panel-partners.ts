/** How far back a partner's error toasts are counted. */
export const PARTNER_HEALTH_DAYS = 30;

export interface PartnerView {
  name: string;
  origins: string[];
  lastMessageAt: string | null;
  errorToasts: number;
}

/** What a partner has that its removal would end or delete. */
export interface RemovalView {
  banner: boolean;
  draft: boolean;
  scanReports: number;
  weeklyScan: boolean;
}

export interface RefusalView {
  origin: string;
  count: number;
  lastAt: string;
  /** The partner with a similar address, such as the same host without `www`. */
  likelyPartner: string | null;
}

export interface PartnersView {
  partners: PartnerView[];
  refusals: RefusalView[];
  ownErrorToasts: number;
}

/** The partners that the inbox can be filtered by. A removed one is listed while it has messages. */
export interface SourcesView {
  partners: { name: string; removed: boolean }[];
}
