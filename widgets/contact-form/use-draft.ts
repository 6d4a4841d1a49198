import { useLayoutEffect, useRef, type RefObject } from 'react';
import { mapFields, type ContactField, type ContactValues } from '#contract/contact-fields';
import { changedFields, openDraft, readDraft, updateDraft } from '../draft/draft';
import { listenWeakly } from '../runtime/listen-weakly';
import { claimDraftId, earlierDraftId, moveDraft } from './draft-id';
import type { FormProps } from './form-props';
import { givenValues, offeredServices, type ContactFormState } from './form-values';

export interface FormDraft {
  /** Undefined in a preview, which stores nothing. */
  id: () => string | undefined;
  /** What the visitor has changed from what the page gives. */
  typed: () => Partial<ContactValues>;
  /** Empties the form, down to what the page gives. */
  clear: () => void;
}

/** Fills the form from the page's prefill and from its draft, and stores every change of it. */
export function useDraft(
  form: ContactFormState,
  root: RefObject<HTMLFormElement | null>,
  props: FormProps,
  onChangedElsewhere: () => void,
): FormDraft {
  const given = useRef(givenValues(props));
  const id = useRef<string>(undefined);
  const latestProps = useRef(props);
  const storedWhenLeft = useRef<string>(undefined);

  const typed = () => changedFields(form.getValues(), given.current);
  const stored = () => (id.current === undefined ? undefined : readDraft(id.current).values);

  function show(changes: Partial<ContactValues> = {}): void {
    const values = mapFields((name) => String(changes[name] ?? given.current[name]));
    const isOffered = ['', ...offeredServices(latestProps.current)].includes(values.service);
    if (!isOffered) values.service = given.current.service;
    for (const [field, value] of Object.entries(changedFields(values, form.getValues()))) {
      const name = field as ContactField;
      form.setValue(name, value, { shouldValidate: !!value && form.getFieldState(name).invalid });
    }
  }

  /** The draft goes with a form that stays while its address changes, or its prefill arrives. */
  function followPage(element: Element): void {
    const from = id.current;
    const { current: latest } = latestProps;
    id.current = latest.preview ? undefined : claimDraftId(element, latest, from);
    if (from !== undefined && id.current !== undefined && from !== id.current) {
      moveDraft(from, id.current);
    }
  }

  function save(): void {
    const element = root.current;
    // A form that has left the page must not overwrite what its successor holds.
    if (!element?.isConnected) return;
    followPage(element);
    const isStored = id.current !== undefined && updateDraft(id.current, { values: typed() });
    element.toggleAttribute('data-unsaved', !isStored && Object.keys(typed()).length > 0);
  }

  /** Another page may have changed or sent the text while this one waited for Back. */
  function followOtherPages(event: Event): void {
    if (event.type === 'pagehide') {
      if (root.current) followPage(root.current);
      storedWhenLeft.current = JSON.stringify(stored());
      return;
    }
    const isBack = (event as PageTransitionEvent).persisted;
    // A message whose own form has gone is announced on the window.
    const wasSentElsewhere = event.type === 'reduta:contact-sent' && event.target === window;
    const isChanged = isBack && JSON.stringify(stored()) !== storedWhenLeft.current;
    if (id.current === undefined || !(isChanged || wasSentElsewhere)) return;
    onChangedElsewhere();
    if (stored()) show(stored());
    else clear();
  }

  function clear(): void {
    // reset() spares a box with the `checked` attribute, which page-recording scripts write.
    form.setValue('privacy', false);
    form.reset({ ...given.current, privacy: false });
  }

  const prefill = JSON.stringify([
    givenValues(props),
    props.services,
    props.reference,
    props.preview,
  ]);
  useLayoutEffect(() => {
    const element = root.current;
    latestProps.current = props;
    if (!element) return;
    const isFirst = id.current === undefined;
    const own = typed();
    followPage(element);
    if (isFirst && id.current && !props.host) moveDraft(earlierDraftId(element, props), id.current);
    const changes =
      isFirst && id.current
        ? openDraft(id.current, own, props.host?.nativePost)
        : { ...own, ...stored() };
    const { service } = given.current;
    given.current = givenValues(props);
    // Before any change: until it has a subscriber, the library reports only its default values.
    const unsubscribe = form.subscribe({ formState: { values: true }, callback: save });
    // A new `service` always selects.
    show(given.current.service === service ? changes : { ...changes, service: undefined });
    save();
    listenWeakly(element, ['pagehide', 'pageshow', 'reduta:contact-sent'], followOtherPages);
    return unsubscribe;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `prefill` holds all that it reads.
  }, [prefill]);

  return { id: () => id.current, typed, clear };
}
