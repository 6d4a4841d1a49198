import type { ReactElement } from 'react';
import { pictureSource } from '#contract/files';
import type { Person } from '../content/proof-lists';
import { useEdition } from '../site-context';

/** "dr inż. Anna Nowak-Kowalska" gives "AN". */
function initialsOf(name: string): string {
  const capitals = name.match(/(?<=^|\s)\p{Lu}/gu) ?? [[...name][0] ?? ''];
  return capitals.length > 1 ? `${capitals[0]}${capitals.at(-1)}` : capitals.join('');
}

/** `width` is the most that the frame takes, in CSS pixels. A person with no photograph gets initials. */
export function Portrait({ person, width }: { person: Person; width: number }): ReactElement {
  const source = pictureSource(person.photo);
  if (!source) {
    return <span className="portrait" data-initials={initialsOf(person.name)} aria-hidden="true" />;
  }
  // The frame is square, so a wide photograph is cropped and has to be wider than it.
  const sizes = `${Math.ceil(width * Math.max(1, source.width / source.height))}px`;
  return (
    <img
      className="portrait"
      {...source}
      sizes={sizes}
      alt={person.photoDescription}
      loading="lazy"
    />
  );
}

/** A person in a line or two, beside a form or a note. */
export function Byline({ person }: { person: Person }): ReactElement {
  const { typeset } = useEdition();
  return (
    <div className="byline">
      <Portrait person={person} width={72} />
      <p>
        <strong>{typeset(person.name)}</strong> <span>{person.role}</span>
      </p>
    </div>
  );
}
