import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';
import { useEdition } from '../../site-context';

const TIER_HEIGHT = 78;
const APEX_X = 128;

/** From the top down. */
const FILLS = ['solid', 'deep', 'tint', 'blank'];

/** A slice of a pyramid seen from one corner, between two depths below the apex. */
function slice(top: number, bottom: number): { outline: string; shade: string } {
  const left = (depth: number): string => `${APEX_X - depth * 0.4} ${depth}`;
  const right = (depth: number): string => `${APEX_X + depth * 0.4} ${depth}`;
  const edge = (depth: number): string => `${APEX_X + depth * 0.1} ${depth * 1.1}`;
  const side = `${edge(top)} ${right(top)} ${right(bottom)} ${edge(bottom)}`;
  return { outline: `M${left(top)} ${side} ${left(bottom)}z`, shade: `M${side}z` };
}

export function RiskPyramid(): ReactElement {
  const copy = useEdition().pages.aiAct.drawing;
  return (
    <Drawing viewBox="0 -6 400 356" copy={copy}>
      {Object.values(copy.tiers).map(({ name, note }, index) => {
        const top = index * TIER_HEIGHT;
        const { outline, shade } = slice(top && top + 7, top + TIER_HEIGHT);
        const middle = top + 44;
        return (
          <g key={index} strokeLinejoin="round">
            <path className={FILLS[index]} d={outline} />
            <path className="shade" d={shade} />
            <path d={outline} />
            <path className="fine" d={`M${APEX_X + middle * 0.4 + 6} ${middle}H400`} />
            <text className="bold" x="400" y={middle - 8} textAnchor="end" fontSize="16">
              {name}
            </text>
            <text className="muted" x="400" y={middle + 18} textAnchor="end">
              {note}
            </text>
          </g>
        );
      })}
    </Drawing>
  );
}
