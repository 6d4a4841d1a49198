import type { ReactElement } from 'react';
import type { Choice } from '../core/choose';
import type { BannerTexts } from './texts';

/** What the simple view and the settings view have in common. */
export interface ViewProps {
  texts: BannerTexts;
  policyLink: ReactElement;
  onChoose: (choice: Choice) => void;
}
