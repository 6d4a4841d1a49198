import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { focusedElement } from '../../runtime/focused-element';
import { liftToTopLayer } from '../../runtime/top-layer';
import { useModalState } from '../../runtime/use-modal-state';
import { keepClearOfFocus } from './keep-clear-of-focus';

/** Under a modal of the page, a panel would be drawn on top and yet take no clicks. */
function isUnderModal(panel: Element | null): boolean {
  const outer = (panel?.getRootNode() as ShadowRoot | undefined)?.host ?? panel;
  const modal =
    document.querySelector('dialog:modal') ??
    focusedElement()?.closest('dialog:modal,[aria-modal=true]');
  if (modal) return !modal.matches('.rdw-settings') && !modal.contains(outer);
  // Libraries that draw their own modals mark the rest of the page in one of these ways.
  return !!outer?.closest('[inert],[data-aria-hidden]');
}

interface Props {
  part: 'banner' | 'reload';
  title: string;
  hidden?: boolean;
  children: ReactNode;
}

/** A panel above the page, which waits while the page has a modal open. */
export function FloatingPanel({ part, title, hidden, children }: Props): ReactElement {
  const panel = useRef<HTMLElement>(null);
  const isWaiting = useModalState(useCallback(() => isUnderModal(panel.current), []));
  useLayoutEffect(() => liftToTopLayer(panel.current));
  useEffect(() => keepClearOfFocus(panel.current as HTMLElement), []);

  return (
    <section
      ref={panel}
      className={`rdw-panel rdw-${part}`}
      part={part}
      popover="manual"
      aria-label={title}
      hidden={hidden || isWaiting}
    >
      <h2 className="rdw-panel-title" part="title">
        {title}
      </h2>
      {children}
    </section>
  );
}
