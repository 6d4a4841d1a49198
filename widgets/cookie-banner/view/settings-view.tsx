import { useState, type ReactElement } from 'react';
import { SETTINGS_TEXTS } from '#contract/banner-settings-texts';
import { BANNER_TEXTS } from '#contract/banner-texts';
import { ALL_CATEGORIES, OPTIONAL_CATEGORIES, type ConsentCategory } from '#contract/consent';
import { Icon, ICONS } from '../../runtime/icon';
import { choose, everything } from '../consent/choose';
import {
  closeSettings,
  isAsking,
  isGranted,
  type BannerSettings,
  type ConsentState,
} from '../consent/consent-store';
import { publishedWording, textsOf, wordsShown } from '../consent/wording';
import { ChoiceButtons } from './choice-buttons';
import { Description } from './description';
import { ServiceRows } from './service-rows';
import { SwitchRow } from './switch-row';
import { useModalDialog } from './use-modal-dialog';

/** By the name of a category, or the id of a service. */
type Switches = Record<string, boolean>;

interface Props {
  settings: BannerSettings;
  state: ConsentState;
  onHidden: () => void;
}

export function SettingsView({ settings, state, onHidden }: Props): ReactElement {
  const { record, receiptId } = state;
  const wording = publishedWording(settings);
  const services = wording?.services ?? [];
  const texts = { ...textsOf(BANNER_TEXTS, settings), ...textsOf(SETTINGS_TEXTS, settings) };
  const dialog = useModalDialog(closeSettings, onHidden);

  // Only what was switched here, so that the rest follows a choice made in another tab.
  const [switched, setSwitched] = useState(new Map<string, boolean>());
  const isOn = (name: string) => switched.get(name) ?? isGranted(name);
  const onSwitch = (switches: Switches) =>
    setSwitched(new Map([...switched, ...Object.entries(switches)]));
  const switchesOf = (names: string[], read = isOn): Switches =>
    Object.fromEntries(names.map((name) => [name, read(name)]));

  function switchCategory(name: ConsentCategory, on: boolean): void {
    const ids = services.filter(({ category }) => category === name).map(({ id }) => id);
    onSwitch(switchesOf([name, ...ids], () => on));
  }

  function onPress(button: 'accept' | 'reject' | 'save'): void {
    const switches = {
      ...switchesOf(OPTIONAL_CATEGORIES),
      services: switchesOf(services.map(({ id }) => id)),
    };
    choose({ accept: everything(), reject: {}, save: switches }[button], {
      view: 'settings',
      button,
      afterBanner: !!state.due && isAsking(state),
      texts: wordsShown(texts, settings),
    });
  }

  return (
    <dialog
      ref={dialog}
      className="rdw-panel rdw-settings"
      part="settings"
      aria-label={texts.settingsTitle}
      onClose={closeSettings}
    >
      <div className="rdw-settings-head">
        <h2 className="rdw-panel-title" part="title">
          {texts.settingsTitle}
        </h2>
        <button
          type="button"
          className="rdw-close"
          part="close"
          aria-label={texts.close}
          onClick={closeSettings}
        >
          <Icon path={ICONS.close} />
        </button>
      </div>
      <Description {...{ settings, texts }} sentences={[texts.settingsDescription]} />
      {ALL_CATEGORIES.map((category) => (
        <SwitchRow
          key={category}
          kind="category"
          name={category}
          label={texts[category]}
          description={texts[`${category}Description`]}
          checked={isOn(category)}
          onSwitch={category === 'necessary' ? undefined : (on) => switchCategory(category, on)}
        >
          {wording && <ServiceRows {...{ category, wording, isOn, onSwitch }} />}
        </SwitchRow>
      ))}
      <ChoiceButtons texts={texts} other="save" onPress={onPress} />
      {record && typeof receiptId === 'string' && (
        <p key={receiptId} className="rdw-panel-text rdw-receipt" part="receipt">
          {texts.receipt} <code translate="no">{receiptId}</code>
        </p>
      )}
    </dialog>
  );
}
