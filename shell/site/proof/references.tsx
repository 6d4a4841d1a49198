import type { ReactElement, ReactNode } from 'react';
import type { Reference } from '../content/proof-lists';
import { serviceRoute } from '../routes';
import { Section } from '../sections/section';
import { useSite } from '../site-context';
import { Text } from '../text/text';
import { FileLink } from './file-link';
import { referencesOf } from './shown';

/** The rest are folded, so that they do not push the form away. */
const UNFOLDED = 3;

function Case({ reference }: { reference: Reference }): ReactElement {
  const { edition, route } = useSite();
  const { captions } = edition.pages.references;
  const { client, service, quote, quoteBy, letter } = reference;
  const page = route.service ? undefined : serviceRoute(route.lang, service);
  return (
    <li>
      <div className="case-client">
        {page && (
          <p className="tag">
            <a href={page.path}>{edition.routes[page.id].name}</a>
          </p>
        )}
        <h3>{client}</h3>
        {letter && (
          <p className="proof-links">
            <FileLink file={letter} about={client}>
              {captions.letter}
            </FileLink>
          </p>
        )}
      </div>
      <dl>
        {(['problem', 'result'] as const).map((part) => (
          <div key={part} className={`case-${part}`}>
            <dt className="label">{captions[part]}</dt>
            <dd>
              <Text>{reference[part]}</Text>
            </dd>
          </div>
        ))}
      </dl>
      {quote && (
        <figure>
          <blockquote>{quote}</blockquote>
          {quoteBy && <figcaption className="note">{quoteBy}</figcaption>}
        </figure>
      )}
    </li>
  );
}

const cases = (references: Reference[]): ReactElement => (
  <ul className="cases plain">
    {references.map((reference, index) => (
      <Case key={index} reference={reference} />
    ))}
  </ul>
);

/** Those of the page's service, or on the home page the chosen ones. */
export function References(): ReactNode {
  const { edition, route } = useSite();
  const copy = edition.pages.references;
  const references = referencesOf(edition).filter(({ service, featured }) =>
    route.service ? service === route.service : featured,
  );
  if (references.length === 0) return null;
  const folded = references.slice(UNFOLDED);
  return (
    <Section copy={copy} layout="wide">
      <div className="faq">
        {cases(references.slice(0, UNFOLDED))}
        {folded.length > 0 && (
          <details>
            <summary>{`${copy.captions.more} (${folded.length})`}</summary>
            {cases(folded)}
          </details>
        )}
      </div>
    </Section>
  );
}
