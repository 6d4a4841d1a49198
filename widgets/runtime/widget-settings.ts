import type { Language } from '#contract/language';

/** What every widget is told, once its entry has filled in the defaults. */
export interface WidgetSettings {
  api: string;
  lang?: Language;
  theme?: string;
  preview?: boolean;
}
