import { useContext, useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import { FormIslandContext, type MountedForm, type Prefill } from './form-island';

/** Where a page shows the federated contact form. Each new `prefill` is put into it once. */
export function ContactFormSlot({ prefill }: { prefill?: Prefill }): ReactElement {
  const { markup, mount } = useContext(FormIslandContext);
  const container = useRef<HTMLDivElement>(null);
  const form = useRef<MountedForm>(undefined);

  useLayoutEffect(() => {
    if (container.current) form.current = mount?.(container.current);
    return () => form.current?.unmount();
  }, [mount]);

  useEffect(() => {
    if (prefill) form.current?.prefill(prefill);
  }, [prefill]);

  return <div ref={container} dangerouslySetInnerHTML={markup} suppressHydrationWarning />;
}
