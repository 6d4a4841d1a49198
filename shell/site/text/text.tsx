import { useId, type ReactElement, type ReactNode } from 'react';
import { LivePart } from '../live-parts';
import { useEdition } from '../site-context';

const MARKS = /(\[\[.+?\]\]|\[[^[\]]+\]\([^)]+\)|\*\*.+?\*\*|[\d:]+–[\d:]+|\b\d\d-\d{3}\b)/;

function GlossaryTerm({ name }: { name: string }): ReactElement {
  const { glossary, typeset } = useEdition();
  const id = useId();
  const meaning = glossary[name];
  if (!meaning) throw new Error(`The glossary has no entry for ${name}`);
  return <LivePart name="term" props={{ id, name, meaning: typeset(meaning) }} />;
}

function renderMark(mark: string, key: number): ReactNode {
  if (mark.startsWith('[[')) return <GlossaryTerm key={key} name={mark.slice(2, -2)} />;
  if (mark.startsWith('**')) return <strong key={key}>{mark.slice(2, -2)}</strong>;
  // Browsers would break a range or a postal code after its dash.
  if (!mark.startsWith('['))
    return (
      <span key={key} className="nowrap">
        {mark}
      </span>
    );
  const [label, href] = mark.slice(1, -1).split('](');
  return (
    <a key={key} href={href}>
      {label}
    </a>
  );
}

/** Typeset copy with three marks: `[[EZD]]` for a tooltip, `[label](/path)` and `**bold**`. */
export function Text({ children }: { children: string }): ReactNode {
  const { typeset } = useEdition();
  return typeset(children)
    .split(MARKS)
    .map((part, index) => (index % 2 ? renderMark(part, index) : part));
}
