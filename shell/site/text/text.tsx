import { Fragment, useId, type ReactElement, type ReactNode } from 'react';
import { parseText, runsOf, type Span } from '#contract/rich-text';
import { LivePart } from '../live-parts';
import { useEdition } from '../site-context';

/** Browsers would break a range or a postal code after its dash. */
const UNBROKEN = /([\d:]+–[\d:]+|\b\d\d-\d{3}\b)/;
/** What is longer is no range, and has to wrap. */
const MAX_UNBROKEN = 12;

function GlossaryTerm({ name }: { name: string }): ReactElement {
  const meaning = useEdition().glossary.get(name) ?? '';
  return <LivePart name="term" props={{ id: useId(), name, meaning }} />;
}

function renderSpan({ kind, text }: Span, key: number): ReactNode {
  if (kind === 'term') return <GlossaryTerm key={key} name={text} />;
  return text.split(UNBROKEN).map((part, index) =>
    index % 2 && part.length <= MAX_UNBROKEN ? (
      <span key={index} className="nowrap">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

function renderLinks(spans: Span[]): ReactNode {
  return runsOf(spans, 'href').map(([href, run], key) =>
    href ? (
      <a key={key} href={href}>
        {run.map(renderSpan)}
      </a>
    ) : (
      <Fragment key={key}>{run.map(renderSpan)}</Fragment>
    ),
  );
}

/** A text with the marks of `rich-text.ts`. */
export function Text({ children }: { children: string }): ReactNode {
  return runsOf(parseText(children), 'bold').map(([bold, run], key) => {
    const Tag = bold ? 'strong' : Fragment;
    return <Tag key={key}>{renderLinks(run)}</Tag>;
  });
}
