import type { ReactElement } from 'react';
import { KEY_MARKS } from '#contract/content';
import { parseText, wordsOf } from '#contract/rich-text';
import { Text } from '../text/text';
import type { TableData } from './copy';

/** In characters. */
const MAX_HEADING = 48;
const MAX_LONGEST_WORDS = 68;

/** Whether columns sized by their words would be wider than a tablet. */
function isCrowded(rows: string[][]): boolean {
  const cells = rows.map((row) =>
    row.map((cell) => wordsOf(parseText(cell)).replace(KEY_MARKS, '')),
  );
  const longestWord = (column: number) =>
    Math.max(...cells.flatMap((row) => (row[column] ?? '').split(' ').map(({ length }) => length)));
  const width = (cells[0] ?? []).reduce((sum, _, column) => sum + longestWord(column), 0);
  return width > MAX_LONGEST_WORDS || cells.some(([heading = '']) => heading.length > MAX_HEADING);
}

/** On a phone each row becomes a block, and `data-label` stands in for the column's heading. */
export function Table(table: TableData): ReactElement {
  const head = Object.values(table.head);
  const rows = Object.values(table.rows).map((row) => Object.values(row));
  return (
    <table className={isCrowded([head, ...rows]) ? 'table crowded' : 'table'}>
      <thead>
        <tr>
          {head.map((heading, index) => (
            <th key={index} scope="col" className="label">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading = '', ...cells], row) => (
          <tr key={row}>
            <th scope="row">
              <Text>{heading}</Text>
            </th>
            {cells.map((cell, index) => (
              <td key={index} data-label={cells.length > 1 ? head[index + 1] : undefined}>
                <Text>{cell}</Text>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
