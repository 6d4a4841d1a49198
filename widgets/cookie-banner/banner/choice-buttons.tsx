import type { ReactElement } from 'react';
import { acceptAll, type Choice } from '../core/choose';
import type { BannerTexts } from './texts';

/** What the simple view and the settings view have in common. */
export interface ViewProps {
  texts: BannerTexts;
  policyLink: ReactElement;
  onChoose: (choice: Choice) => void;
}

interface Props {
  texts: BannerTexts;
  onChoose: (choice: Choice) => void;
  /** The third button, which differs between the two views. */
  other: { label: string; onClick: () => void };
}

/** Accepting and rejecting share one class and one part, so neither can be made to stand out. */
export function ChoiceButtons({ texts, onChoose, other }: Props): ReactElement {
  const button = (label: string, onClick: () => void, secondary?: boolean) => (
    <button
      type="button"
      className={secondary ? 'rdw-button rdw-secondary' : 'rdw-button'}
      part={secondary ? 'secondary-button' : 'button'}
      onClick={onClick}
    >
      {label}
    </button>
  );
  return (
    <div className="rdw-choices">
      {button(texts.accept, () => onChoose(acceptAll()))}
      {button(texts.reject, () => onChoose({}))}
      {button(other.label, other.onClick, true)}
    </div>
  );
}
