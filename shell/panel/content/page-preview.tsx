import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { TypedChange } from '#contract/content-edits';
import { textsQuoting, type Content } from '#contract/content-tree';
import { describeError, request } from '../data/request';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';
import { isInRecord } from './describe';
import { keyAt, showBody } from './preview-body';
import frameCss from './preview-frame.css?url';
import { CONTENT_URL, fitsDraft, type Editor } from './use-editor';

export const WIDTHS = { desktop: 1280, phone: 375 };

interface PreviewProps {
  editor: Editor;
  path: string;
  device: keyof typeof WIDTHS;
  selected?: string;
  /** The anchor that the page opens at. */
  section?: string;
  onSelect: (key: string) => void;
}

/** One request at a time, and then always for the latest text. */
function useBody({ view, unsaved }: Editor, path: string) {
  const changes = unsaved
    .filter(fitsDraft)
    .map(({ slot, value }): TypedChange => ({ slot, value }));
  const wanted = JSON.stringify({
    path,
    changes,
    revision: view.draft.revision,
    version: view.version,
  });
  const [shown, setShown] = useState<{ path: string; body: string }>();
  const { mutate, isPending, variables, error } = useMutation({
    async mutationFn(asked: string) {
      const fields = JSON.parse(asked) as { path: string };
      setShown({
        path: fields.path,
        ...(await request<{ body: string }>('POST', `${CONTENT_URL}/preview`, fields)),
      });
    },
  });
  useEffect(() => {
    if (!isPending && variables !== wanted) mutate(wanted);
  }, [isPending, variables, wanted, mutate]);
  return { ...shown, error, retry: () => mutate(wanted) };
}

/** A value shows in the texts that quote it, or beside it. A record shows as a whole. */
function keysShowing(content: Content, key: string): string[] {
  const places = content.places.get(key) ?? [];
  if (!places[0] || (places[0].node.kind !== 'value' && !isInRecord(content, key))) return [key];
  const beside = places.flatMap(({ parents }) => parents.at(-1)?.children ?? []);
  return [...textsQuoting(content, places[0]).map(({ node }) => node), ...beside].map(
    (node) => node.key,
  );
}

function useBoxSize() {
  const [box, setBox] = useState<HTMLElement | null>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    if (!box) return;
    const observer = new ResizeObserver(() =>
      setSize({ width: box.clientWidth, height: box.clientHeight }),
    );
    observer.observe(box);
    return () => observer.disconnect();
  }, [box]);
  return [setBox, size] as const;
}

/** The real page, without its scripts. Its body is changed in place, so it neither flickers nor scrolls. */
export function PagePreview(props: PreviewProps): ReactNode {
  const { editor, path, device, selected, section = '', onSelect } = props;
  const [page, setPage] = useState<Document | null>(null);
  const [firstPath] = useState(path);
  const [loads, setLoads] = useState(0);
  const { body, path: shownPath, error, retry } = useBody(editor, path);
  const marked = selected ? keysShowing(editor.content, selected).join(' ') : '';
  const [setBox, size] = useBoxSize();
  const scale = Math.min(1, size.width / WIDTHS[device]) || 1;

  useEffect(() => {
    if (!page) return;
    const sheet = Object.assign(page.createElement('link'), { rel: 'stylesheet', href: frameCss });
    page.head.append(sheet);
  }, [page]);

  useEffect(() => {
    function choose(event: Event): void {
      const target = event.target as Element;
      // The menu of services opens as it does for a visitor.
      if (!target.closest('header summary')) event.preventDefault();
      const key = keyAt(target);
      if (key) onSelect(key);
    }
    page?.addEventListener('click', choose);
    return () => page?.removeEventListener('click', choose);
  }, [page, onSelect]);

  useEffect(() => {
    if (page && body) showBody(page, body);
  }, [page, body]);
  useEffect(() => {
    page?.defaultView?.scrollTo(0, page.getElementById(section)?.offsetTop ?? 0);
  }, [page, shownPath, section]);

  // On a narrow screen the fields cover the lower part of the window.
  useEffect(() => {
    if (selected && matchMedia('(width < 1100px)').matches)
      page?.defaultView?.frameElement?.parentElement?.scrollIntoView();
  }, [page, selected]);

  const scrolledTo = useRef('');
  useEffect(() => {
    const texts = [...(page?.querySelectorAll('[data-key]') ?? [])];
    const own = texts.filter((text) =>
      text.toggleAttribute(
        'data-selected',
        marked.split(' ').includes(text.getAttribute('data-key') ?? ''),
      ),
    );
    // A legal page has each heading in its contents too.
    const text = own.findLast((each) => each.checkVisibility());
    const view = `${selected} ${shownPath} ${size.height} ${device}`;
    if (!text || !page || scrolledTo.current === view) return;
    scrolledTo.current = view;
    const { top, bottom } = text.getBoundingClientRect();
    const { clientHeight } = page.documentElement;
    // Not `scrollIntoView`, which would move the panel too.
    if (top < clientHeight / 6 || bottom > clientHeight)
      page.defaultView?.scrollBy(0, top - clientHeight / 3);
  }, [page, body, selected, marked, shownPath, size.height, device]);

  return (
    <div ref={setBox} className="page-preview">
      {error && (
        <Notice tone="warning" role="alert">
          Podgląd może być nieaktualny. {describeError(error)}{' '}
          <Button
            onClick={() => {
              retry();
              setLoads(loads + 1);
            }}
          >
            Odśwież podgląd
          </Button>
        </Notice>
      )}
      <iframe
        key={loads}
        title="Podgląd strony"
        // The list beside it leads to every text by keyboard.
        tabIndex={-1}
        src={`${CONTENT_URL}/page?${new URLSearchParams({ path: firstPath }).toString()}`}
        style={{
          width: WIDTHS[device],
          height: size.height / scale,
          scale,
          left: (size.width - WIDTHS[device] * scale) / 2,
        }}
        onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument)}
      />
    </div>
  );
}
