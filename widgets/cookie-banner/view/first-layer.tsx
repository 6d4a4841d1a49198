import type { ReactElement } from 'react';
import { BANNER_TEXTS } from '#contract/banner-texts';
import { choose, everything } from '../consent/choose';
import { openSettings, type BannerSettings } from '../consent/consent-store';
import { textsOf, wordsShown } from '../consent/wording';
import { ChoiceButtons } from './choice-buttons';
import { Description } from './description';
import { FloatingPanel } from './floating-panel';

interface Props {
  settings: BannerSettings;
  hidden: boolean;
}

export function FirstLayer({ settings, hidden }: Props): ReactElement {
  const texts = textsOf(BANNER_TEXTS, settings);

  function onPress(button: 'accept' | 'reject' | 'settings'): void {
    if (button === 'settings') return openSettings();
    const choice = button === 'accept' ? everything() : {};
    choose(choice, { view: 'banner', button, texts: wordsShown(texts, settings) });
  }

  return (
    <FloatingPanel part="banner" title={texts.title} hidden={hidden}>
      <Description {...{ settings, texts }} sentences={[texts.description, texts.about]} />
      <ChoiceButtons texts={texts} other="settings" onPress={onPress} />
    </FloatingPanel>
  );
}
