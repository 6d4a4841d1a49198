import type { ReactNode } from 'react';
import type { Translation } from '../i18n/wording';
import type { TRANSFERS } from '../i18n/pl/legal/clauses';
import { LivePart } from '../live-parts';
import type { List, TableData } from '../sections/copy';
import { Paragraphs } from '../sections/paragraphs';
import { Table } from '../sections/table';
import { useEdition } from '../site-context';
import { Text } from '../text/text';

type Transfers = Translation<typeof TRANSFERS>;

/** A paragraph, a bulleted list, a subheading, a set-off paragraph, a table or the button for the cookie settings. */
export type Block =
  | string
  | { entries: List<string> }
  | { heading: string }
  | { callout: string }
  | { table: TableData }
  | { settingsButton: string }
  | Transfers;

function transferParagraphs({ transfers }: Transfers): string[] {
  const [site, mail] = [transfers.siteHosting === 'usa', transfers.mailHosting === 'usa'];
  if (!site && !mail) return [transfers.noneInUsa];
  const first =
    site && mail ? transfers.bothInUsa : site ? transfers.siteInUsa : transfers.mailInUsa;
  return [first, transfers.safeguards];
}

export function LegalBlock({ block }: { block: Block }): ReactNode {
  const { shell } = useEdition();
  if (typeof block === 'string')
    return (
      <p>
        <Text>{block}</Text>
      </p>
    );
  if ('entries' in block) {
    return (
      <ul>
        {Object.entries(block.entries).map(([key, entry]) => (
          <li key={key}>
            <Text>{entry}</Text>
          </li>
        ))}
      </ul>
    );
  }
  if ('transfers' in block) {
    return transferParagraphs(block).map((text, index) => <LegalBlock key={index} block={text} />);
  }
  if ('heading' in block) return <h3>{block.heading}</h3>;
  if ('callout' in block) return <Paragraphs texts={[block.callout]} look="callout" />;
  if ('table' in block) return <Table {...block.table} />;
  const unavailable = shell.footer.settingsUnavailable;
  const button = { className: 'button', label: block.settingsButton, unavailable };
  return <LivePart name="consentButton" props={button} />;
}
