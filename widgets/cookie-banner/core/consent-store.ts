import type { StoreApi } from 'zustand/vanilla';
import type {
  ConsentCategory,
  ConsentRecord,
  OptionalCategory,
} from '../../../api/contract/consent';
import type { OwnTexts } from '../../runtime/own-texts';
import type { WidgetSettings } from '../../runtime/widget-settings';

/** Such as `clearAnalytics`: the cookies to remove when that category is withdrawn. */
export type ClearSetting = `clear${Capitalize<OptionalCategory>}`;

export interface BannerSettings extends WidgetSettings, Partial<Record<ClearSetting, string>> {
  policyUrl?: string;
  revision?: number | string;
  consentMode?: boolean;
  reopenButton?: boolean;
  storageKey?: string;
  texts?: OwnTexts;
}

export interface ConsentState {
  /** Those of the page's banner. Nothing is read or released until there is one. */
  settings?: BannerSettings;
  record: ConsentRecord | null;
  receiptId?: string;
  /** The delay before asking has passed. */
  due?: boolean;
  settingsOpen?: boolean;
  /** The code of the settings has arrived. */
  settingsLoaded?: boolean;
}

/** One per page, made by an entry. Code that loads later is handed it, and never imports it. */
export type ConsentStore = StoreApi<ConsentState>;

export function isGranted(record: ConsentRecord | null, category: string): boolean {
  return category === 'necessary' || record?.[category as ConsentCategory] === true;
}
