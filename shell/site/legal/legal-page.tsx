import type { ReactElement } from 'react';
import { fillIn } from '#contract/sentences';
import { LivePart } from '../live-parts';
import { routeIn } from '../routes';
import { Hero } from '../sections/hero';
import { Paragraphs } from '../sections/paragraphs';
import { Table } from '../sections/table';
import { Text } from '../text/text';
import type { Block, LegalDocument } from './document';
import { useEdition, useSite } from '../site-context';

function LegalBlock({ block }: { block: Block }): ReactElement {
  const { typeset, shell } = useEdition();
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
  if ('table' in block) return <Table {...block.table} />;
  const unavailable = shell.footer.settingsUnavailable;
  const button = { className: 'button', label: block.settingsButton, unavailable };
  return <LivePart name="consentButton" props={button} />;
}

export function LegalPage({ id }: { id: 'privacy' | 'terms' | 'cookies' }): ReactElement {
  const site = useSite();
  const { typeset, shell, pages } = useEdition();
  const words = shell.legalPage;
  const standing = fillIn(words.standing, { polishPath: routeIn('pl', id).path });
  const { title, lead, updated, sections }: LegalDocument = pages[id].document(site);
  return (
    <div className="legal">
      <Hero copy={{ label: words.label, title, lead }} />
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
