// The small controls that stand among a page's text.
import {
  createElement,
  useLayoutEffect,
  useState,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
} from 'react';
import { createPortal } from 'react-dom';
import { ConsentButton } from './layout/consent-button';
import { PrintButton } from './legal/print-button';
import { Term } from './text/term';

const PARTS = { term: Term, consentButton: ConsentButton, printButton: PrintButton };

type PartName = keyof typeof PARTS;

const draw = (name: PartName, props: object) => createElement(PARTS[name] as ComponentType, props);

interface LivePartProps<Name extends PartName> {
  name: Name;
  props: ComponentProps<(typeof PARTS)[Name]>;
}

/** On the server: draws a part, and marks its place for the browser. */
export function LivePart<Name extends PartName>({
  name,
  props,
}: LivePartProps<Name>): ReactElement {
  return (
    <span data-part={name} data-props={JSON.stringify(props)}>
      {draw(name, props)}
    </span>
  );
}

function Portal({ place }: { place: HTMLElement }): ReactElement {
  const [serverMarkup] = useState(place.firstElementChild);
  useLayoutEffect(() => {
    const hadFocus = serverMarkup?.matches(':focus-within');
    serverMarkup?.remove();
    if (hadFocus) place.querySelector<HTMLElement>('button,[tabindex]')?.focus();
  }, [place, serverMarkup]);
  const { part, props = '' } = place.dataset;
  return createPortal(draw(part as PartName, JSON.parse(props) as object), place);
}

/** In the browser: draws each part in its place, instead of the server's markup. */
export function LiveParts(): ReactElement[] {
  const [places, setPlaces] = useState<HTMLElement[]>([]);
  useLayoutEffect(() => {
    setPlaces([...document.querySelectorAll<HTMLElement>('[data-part]')]);
    // Readiness that tests and monitors can wait for.
    document.documentElement.toggleAttribute('data-hydrated', true);
  }, []);
  return places.map((place, index) => <Portal key={index} place={place} />);
}
