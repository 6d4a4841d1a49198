import type { StoreApi } from 'zustand/vanilla';
import type {
  ConsentCategory,
  ConsentReceipt,
  ConsentRecord,
  OptionalCategory,
  Shown,
} from '../../../api/contract/consent';
import type { PublishedBanner, ScriptData } from '../../../api/contract/site-banner';
import type { OwnTexts } from '../../runtime/own-texts';
import type { WidgetSettings } from '../../runtime/widget-settings';

/** Such as `clearAnalytics`: the cookies to remove when that category is withdrawn. */
export type ClearSetting = `clear${Capitalize<OptionalCategory>}`;

export interface Choice extends Partial<Record<OptionalCategory, boolean>> {
  /** By id. One that is left out follows its category. */
  services?: Record<string, boolean>;
}

/** What a published banner adds to the core. Only a partner's script has this code. */
export interface Site {
  data: ScriptData;
  /** In place of `readConsent`, and of `keepChoice`. */
  read(settings: BannerSettings): StoredChoice;
  keep(receipt: ConsentReceipt, choice: Choice): void;
  /** Rewrites tags that are gated in any other way to `data-consent`. */
  translateMarkup(): void;
  /** The Consent Mode signals that declared services read, each true if they are granted. */
  signals(): Record<string, boolean>;
  /** Removes the cookies of the services that are not granted, or were dropped. */
  clearCookies(): void;
  /** Puts `wording` in the store. */
  loadWording(): Promise<void>;
}

export interface BannerSettings extends WidgetSettings, Partial<Record<ClearSetting, string>> {
  policyUrl?: string;
  revision?: number | string;
  consentMode?: boolean;
  reopenButton?: boolean;
  storageKey?: string;
  texts?: OwnTexts;
  site?: Site;
}

export interface StoredChoice {
  record: ConsentRecord | null;
  receiptId?: string;
  /** The declared services that may run, by id. */
  services?: string[];
  /** There is a service that the visitor has not answered about. */
  unasked?: boolean;
}

export interface ConsentState extends StoredChoice {
  /** Records a choice. It is handed on here, so that no view has to load that code again. */
  choose(choice: Choice, shown: Shown): void;
  /** Those of the page's banner. Nothing is read or released until there is one. */
  settings?: BannerSettings;
  wording?: PublishedBanner['wording'];
  /** The delay before asking has passed. */
  due?: boolean;
  settingsOpen?: boolean;
  /** The code of the settings has arrived. */
  settingsLoaded?: boolean;
  /** The pointer or the focus has entered the first layer, so the settings may soon be needed. */
  interested?: boolean;
  /** The first layer is drawn without React, which adds only the settings. */
  hasPlainBanner?: boolean;
}

/** One per page, made by an entry. Code that loads later is handed it, and never imports it. */
export type ConsentStore = StoreApi<ConsentState>;

/** `need` is a category or the id of a service, and no service is called like a category. */
export function isGranted({ record, services }: StoredChoice, need: string): boolean {
  return (
    need === 'necessary' || record?.[need as ConsentCategory] === true || !!services?.includes(need)
  );
}

export const isAsking = ({ record, unasked }: StoredChoice): boolean => !record || !!unasked;

export const sendsGpc = (): boolean =>
  !!(navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl;
