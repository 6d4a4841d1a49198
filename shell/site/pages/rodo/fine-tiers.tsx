import type { ReactElement } from 'react';
import type { List } from '../../sections/copy';
import { Text } from '../../text/text';

type Tier = Record<'millionEuro' | 'amount' | 'share' | 'text', string>;

const DIVISIONS = 20;
const TICKS = Array.from({ length: DIVISIONS + 1 }, (_, tick) => tick);

const percent = (part: number, whole: number): string => `${(part * 100) / whole}%`;

/** The two ceilings as bars on one scale, which the higher one fills. */
export function FineTiers(props: { tiers: List<Tier> }): ReactElement {
  const tiers = Object.values(props.tiers);
  const highest = Math.max(...tiers.map(({ millionEuro }) => Number(millionEuro)));
  return (
    <ul className="fine-tiers plain">
      {tiers.map(({ millionEuro, amount, share, text }, index) => (
        <li key={index}>
          <h3>
            {amount} <small>{share}</small>
          </h3>
          <svg className="chart" height="42" aria-hidden="true">
            <rect className="solid" width={percent(Number(millionEuro), highest)} height="26" />
            <line className="ticks" x2="100%" y1="32" y2="32" />
            {TICKS.map((tick) => (
              <line
                key={tick}
                className="ticks"
                x1={percent(tick, DIVISIONS)}
                x2={percent(tick, DIVISIONS)}
                y1="32"
                y2={tick % 5 ? 36 : 42}
              />
            ))}
          </svg>
          <p>
            <Text>{text}</Text>
          </p>
        </li>
      ))}
    </ul>
  );
}
