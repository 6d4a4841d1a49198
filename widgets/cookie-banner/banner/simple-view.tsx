import { useCallback, useLayoutEffect, useRef, type ReactElement } from 'react';
import { focusedElement } from '../../runtime/focused-element';
import { liftToTopLayer } from '../../runtime/top-layer';
import { useModalState } from '../../runtime/use-modal-state';
import { sendsGpc } from '../core/stored-consent';
import { ChoiceButtons, type ViewProps } from './choice-buttons';
import { useClearOfFocus } from './use-clear-of-focus';

interface Props extends ViewProps {
  /** The settings are open. It stays mounted meanwhile, so that the focus can return to it. */
  hidden: boolean;
  onSettings: () => void;
  /** The pointer or the focus has entered the banner. */
  onInterest: () => void;
}

/** Under a modal of the page, the banner would be drawn on top and yet take no clicks. */
function isUnderModal(banner: Element | null): boolean {
  const outer = (banner?.getRootNode() as ShadowRoot | undefined)?.host ?? banner;
  const modal =
    document.querySelector('dialog:modal') ??
    focusedElement()?.closest('dialog:modal,[aria-modal=true]');
  if (modal) return !modal.matches('.rdw-settings') && !modal.contains(outer);
  // Libraries that draw their own modals mark the rest of the page in one of these ways.
  return !!outer?.closest('[inert],[data-aria-hidden]');
}

export function SimpleView(props: Props): ReactElement {
  const { texts, policyLink, hidden, onChoose, onSettings, onInterest } = props;
  const banner = useRef<HTMLElement>(null);
  const waiting = useModalState(useCallback(() => isUnderModal(banner.current), []));
  useLayoutEffect(() => liftToTopLayer(banner.current));
  useClearOfFocus(banner);

  return (
    <section
      ref={banner}
      className="rdw-panel rdw-banner"
      part="banner"
      popover="manual"
      hidden={hidden || waiting}
      aria-label={texts.title}
      onPointerEnter={onInterest}
      onFocus={onInterest}
    >
      <h2 className="rdw-panel-title" part="title">
        {texts.title}
      </h2>
      <p className="rdw-panel-text" part="description">
        <span>{`${texts.description} ${sendsGpc() ? texts.gpc : ''} `}</span>
        {policyLink}
      </p>
      <ChoiceButtons
        {...{ texts, onChoose }}
        other={{ label: texts.settings, onClick: onSettings }}
      />
    </section>
  );
}
