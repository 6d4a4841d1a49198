import { useEffect, type ReactElement } from 'react';
import { BANNER_TEXTS } from '../../../api/contract/banner-texts';
import { choose, everything } from '../consent/choose';
import { openSettings, type BannerSettings } from '../consent/consent-store';
import { textsOf, wordsShown } from '../consent/wording';
import { ChoiceButtons } from './choice-buttons';
import { Description } from './description';
import { keepClearOfFocus } from './keep-clear-of-focus';
import { useFloatingPanel } from './use-floating-panel';

interface Props {
  settings: BannerSettings;
  hidden: boolean;
}

export function FirstLayer({ settings, hidden }: Props): ReactElement {
  const [banner, isWaiting] = useFloatingPanel();
  useEffect(() => (banner.current ? keepClearOfFocus(banner.current) : undefined), [banner]);

  const texts = textsOf(BANNER_TEXTS, settings);

  function onPress(button: 'accept' | 'reject' | 'settings'): void {
    if (button === 'settings') return openSettings();
    const choice = button === 'accept' ? everything() : {};
    choose(choice, { view: 'banner', button, texts: wordsShown(texts, settings) });
  }

  return (
    <section
      ref={banner}
      className="rdw-panel rdw-banner"
      part="banner"
      popover="manual"
      aria-label={texts.title}
      hidden={hidden || isWaiting}
    >
      <h2 className="rdw-panel-title" part="title">
        {texts.title}
      </h2>
      <Description {...{ settings, texts }} sentences={[texts.description, texts.about]} />
      <ChoiceButtons texts={texts} other="settings" onPress={onPress} />
    </section>
  );
}
