import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { OPTIONAL_CATEGORIES } from '../../../api/contract/consent';
import { adoptStyles } from '../../runtime/adopt-styles';
import { focusedElement } from '../../runtime/focused-element';
import { Icon, ICONS } from '../../runtime/icon';
import { nextStop, tabTo } from '../../runtime/tab-stops';
import { ChoiceButtons, type ViewProps } from '../banner/choice-buttons';
import type { Choice } from '../core/choose';
import type { BannerSettings } from '../core/consent-store';
import { overrideTexts } from '../core/override-texts';
import { sendsGpc } from '../core/stored-consent';
import { SETTINGS_TEXTS } from './texts';
import css from './settings.css?inline';

interface Props extends ViewProps {
  settings: BannerSettings;
  current: Choice | null;
  receiptId?: string;
  onClose: () => void;
}

export function SettingsView(props: Props): ReactElement {
  const { policyLink, current, receiptId, onChoose, onClose } = props;
  const texts = { ...props.texts, ...overrideTexts(SETTINGS_TEXTS, props.settings) };
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const opener = useRef<Element>(null);
  // Only what was switched here, so that the rest follows a choice made in another tab.
  const [switched, setSwitched] = useState<Choice>({});
  const choice = { ...current, ...switched, necessary: true };

  useLayoutEffect(() => {
    if (!dialog.current?.isConnected || dialog.current.matches(':modal')) return;
    adoptStyles(dialog.current, css);
    opener.current ??= focusedElement();
    // Moved with its element, a dialog stays open but is no longer modal.
    dialog.current.open = false;
    dialog.current.showModal();
  });
  // The opener may be in the simple view, which is shown again only after this view has gone.
  useLayoutEffect(
    () => () =>
      queueMicrotask(() => (opener.current as HTMLElement | null)?.focus({ preventScroll: true })),
    [],
  );

  // A modal dialog lets Tab out into the browser's toolbar, and a trap of the page would hold it.
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!dialog.current?.matches(':modal')) return;
      if (event.key === 'Tab') tabTo(nextStop(dialog.current, event), event);
      // It closes this dialog, and must not close the page's own as well.
      if (event.key === 'Escape') event.stopImmediatePropagation();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);

  /** A router shows the policy without a page load, behind this dialog. */
  function closeForPolicy({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    if ((target as Element).closest('a') && !(ctrlKey || metaKey || shiftKey)) onClose();
  }

  return (
    <dialog
      ref={dialog}
      className="rdw-panel rdw-settings"
      part="settings"
      aria-label={texts.settingsTitle}
      onClose={onClose}
      onClick={closeForPolicy}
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
          onClick={onClose}
        >
          <Icon path={ICONS.close} />
        </button>
      </div>
      <p className="rdw-panel-text" part="description">
        <span>{`${texts.settingsDescription} ${sendsGpc() ? texts.gpc : ''} `}</span>
        {policyLink}
      </p>
      {(['necessary', ...OPTIONAL_CATEGORIES] as const).map((category) => (
        <div key={category} className="rdw-category" part="category">
          <label htmlFor={id + category}>{texts[category]}</label>
          <input
            id={id + category}
            type="checkbox"
            role="switch"
            part="switch"
            name={category}
            checked={!!choice[category]}
            disabled={category === 'necessary'}
            aria-describedby={`${id + category}-text`}
            onChange={({ currentTarget }) =>
              setSwitched({ ...switched, [category]: currentTarget.checked })
            }
          />
          <p id={`${id + category}-text`} className="rdw-panel-text">
            {texts[`${category}Description`]}
          </p>
        </div>
      ))}
      <ChoiceButtons
        {...{ texts, onChoose }}
        other={{ label: texts.save, onClick: () => onChoose(choice) }}
      />
      {current && typeof receiptId === 'string' && (
        <p key={receiptId} className="rdw-panel-text rdw-receipt" part="receipt">
          {texts.receipt} <code translate="no">{receiptId}</code>
        </p>
      )}
    </dialog>
  );
}
