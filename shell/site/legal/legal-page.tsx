import type { ReactElement } from 'react';
import { LEGAL_PAGES_SHIPPED, type LegalPage as LegalPageId } from '#contract/content';
import { LivePart } from '../live-parts';
import type { List } from '../sections/copy';
import { Hero } from '../sections/hero';
import { Paragraphs } from '../sections/paragraphs';
import { useEdition, useSite } from '../site-context';
import { LegalBlock, type Block } from './legal-block';

interface LegalSection {
  /** The anchor. People link to it, so keep it when the title changes. */
  id: string;
  title: string;
  blocks: List<Block>;
}

export function LegalPage({ id }: { id: LegalPageId }): ReactElement {
  const { typeset, pages } = useEdition();
  const { hero, standing, labels: words } = pages[id];
  const sections = Object.values<LegalSection>(pages[id].sections);
  const updated = useSite().content.legalDates[id] ?? LEGAL_PAGES_SHIPPED;
  return (
    <div className="legal">
      <Hero copy={hero} />
      <div className="wrap">
        {standing && <Paragraphs texts={[standing]} look="callout" />}
        <div className="legal-meta">
          <p>
            {words.updated} <time dateTime={updated}>{typeset(updated)}</time>
          </p>
          <LivePart name="printButton" props={{ label: words.print }} />
        </div>
        <div className="legal-columns">
          <nav className="contents" aria-labelledby="contents-title">
            <p id="contents-title" className="label">
              {words.contents}
            </p>
            <ol>
              {sections.map((section) => (
                <li key={section.id}>
                  <a href={`#${section.id}`}>{section.title}</a>
                </li>
              ))}
            </ol>
          </nav>
          <div>
            {sections.map((section, index) => (
              <section key={section.id} id={section.id}>
                <h2>
                  <span>{`${index + 1}.`}</span> {section.title}
                </h2>
                {Object.values(section.blocks).map((block, position) => (
                  <LegalBlock key={position} block={block} />
                ))}
              </section>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
