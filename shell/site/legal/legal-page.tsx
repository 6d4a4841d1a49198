import type { ReactElement } from 'react';
import { Hero } from '../sections/hero';
import { Paragraphs } from '../sections/paragraphs';
import { Table } from '../sections/table';
import { Text } from '../text/text';
import { typeset } from '../../shared/typeset';
import type { Block, LegalDocument } from './document';

function LegalBlock({ block }: { block: Block }): ReactElement {
  if (typeof block === 'string')
    return (
      <p>
        <Text>{block}</Text>
      </p>
    );
  if (Array.isArray(block)) {
    return (
      <ul>
        {block.map((entry) => (
          <li key={entry}>
            <Text>{entry}</Text>
          </li>
        ))}
      </ul>
    );
  }
  if ('heading' in block) return <h3>{typeset(block.heading)}</h3>;
  if ('callout' in block) return <Paragraphs texts={[block.callout]} look="callout" />;
  return 'table' in block ? <Table {...block.table} /> : block.control;
}

export function LegalPage({ title, lead, updated, sections }: LegalDocument): ReactElement {
  return (
    <div className="legal">
      <Hero copy={{ label: 'Informacje prawne', title, lead }} />
      <div className="wrap">
        <div className="legal-meta">
          <p>
            Ostatnia aktualizacja: <time dateTime={updated}>{typeset(updated)}</time>
          </p>
          <button type="button" className="button secondary small needs-js" onClick={() => print()}>
            Drukuj lub zapisz PDF
          </button>
        </div>
        <div className="legal-columns">
          <nav className="contents" aria-labelledby="contents-title">
            <p id="contents-title" className="label">
              Spis treści
            </p>
            <ol>
              {sections.map((section) => (
                <li key={section.id}>
                  <a href={`#${section.id}`}>{typeset(section.title)}</a>
                </li>
              ))}
            </ol>
          </nav>
          <div>
            {sections.map((section, index) => (
              <section key={section.id} id={section.id}>
                <h2>
                  <span>{`${index + 1}.`}</span> {typeset(section.title)}
                </h2>
                {section.blocks.map((block, position) => (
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
