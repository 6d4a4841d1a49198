import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { liftToTopLayer } from '../../runtime/top-layer';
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

export function SimpleView(props: Props): ReactElement {
  const { texts, policyLink, hidden, onChoose, onSettings, onInterest } = props;
  const banner = useRef<HTMLElement>(null);
  useLayoutEffect(() => liftToTopLayer(banner.current));
  useClearOfFocus(banner);

  return (
    <section
      ref={banner}
      className="rdw-panel rdw-banner"
      part="banner"
      popover="manual"
      hidden={hidden}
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
