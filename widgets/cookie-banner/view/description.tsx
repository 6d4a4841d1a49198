import type { MouseEvent, ReactElement } from 'react';
import type { BannerTexts } from '#contract/banner-texts';
import { closeSettings, sendsGpc, type BannerSettings } from '../consent/consent-store';
import { policyUrlOf } from '../consent/wording';

interface Props {
  settings: BannerSettings;
  texts: BannerTexts;
  sentences: (string | undefined)[];
}

/** A page's router would show the policy behind the open settings. */
function closeForPolicy({ ctrlKey, metaKey, shiftKey }: MouseEvent): void {
  if (!(ctrlKey || metaKey || shiftKey)) closeSettings();
}

/** The text under either heading, which ends in the link to the policy. */
export function Description({ settings, texts, sentences }: Props): ReactElement {
  const text = [...sentences, sendsGpc() && texts.gpc].filter(Boolean).join(' ');
  return (
    <p className="rdw-panel-text" part="description">
      <span key={text}>{`${text} `}</span>
      <a href={policyUrlOf(settings)} part="link" onClick={closeForPolicy}>
        {texts.policy}
      </a>
    </p>
  );
}
