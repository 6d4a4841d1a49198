import { createStore } from 'zustand/vanilla';
import {
  OPTIONAL_CATEGORIES,
  type ConsentCategory,
  type ConsentRecord,
  type OptionalCategory,
} from '#contract/consent';
import type { GatedService, ScriptData } from '#contract/site-banner';
import type { OwnTexts } from '../../runtime/own-texts';
import type { WidgetSettings } from '../../runtime/widget-settings';
import type { Answers } from './answers';

/** Such as `clearAnalytics`: the cookies to remove when that category is withdrawn. */
export type ClearSetting = `clear${Capitalize<OptionalCategory>}`;

export interface BannerSettings extends WidgetSettings, Partial<Record<ClearSetting, string>> {
  policyUrl?: string;
  revision?: number | string;
  consentMode?: boolean;
  reopenButton?: boolean;
  storageKey?: string;
  texts?: OwnTexts;
  /** The partner's published banner, which adds services to the categories. */
  published?: ScriptData;
}

/** The visitor's choice, as far as it is in force. */
export interface CurrentChoice {
  record: ConsentRecord | null;
  receiptId?: string;
  /** The declared services that may run, by id. */
  services: string[];
  /** There is a service that the visitor has not answered about. */
  unasked?: boolean;
  answers?: Answers;
  /** When the oldest of the answers was given, if a placeholder has added to them since. */
  since?: string;
}

export interface ConsentState extends CurrentChoice {
  /** Those of the page's banner. Nothing is read or released until there is one. */
  settings?: BannerSettings;
  /** The delay before asking has passed. */
  due?: boolean;
  settingsOpen?: boolean;
  /** A script has lost its consent, and the page cannot safely reload by itself. */
  reloadOffered?: boolean;
}

export const consentStore = createStore<ConsentState>(() => ({ record: null, services: [] }));

/** For code that runs only once a banner has been configured. */
export const currentSettings = (): BannerSettings =>
  consentStore.getState().settings as BannerSettings;

export const declaredServices = (): GatedService[] => currentSettings().published?.services ?? [];

export const openSettings = (): void => consentStore.setState({ settingsOpen: true });

export const closeSettings = (): void => consentStore.setState({ settingsOpen: false });

/** `need` is a category or the id of a service, and no service is called like a category. */
export function isGranted(need: string, choice: CurrentChoice = consentStore.getState()): boolean {
  const { record, services } = choice;
  return (
    need === 'necessary' || record?.[need as ConsentCategory] === true || services.includes(need)
  );
}

/** The optional categories and the services that a choice allows. */
export const grantedIn = (choice: CurrentChoice): string[] => [
  ...OPTIONAL_CATEGORIES.filter((name) => isGranted(name, choice)),
  ...choice.services,
];

export const areGranted = (needs: string[]): boolean => needs.every((need) => isGranted(need));

export const isAsking = ({ record, unasked }: CurrentChoice): boolean => !record || !!unasked;

export const sendsGpc = (): boolean =>
  !!(navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl;
