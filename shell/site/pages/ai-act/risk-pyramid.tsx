import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';

const TIER_HEIGHT = 78;
const APEX_X = 128;

/** From the top down. */
const TIERS = [
  { name: 'Niedopuszczalne', duty: 'zakaz', fill: 'solid' },
  { name: 'Wysokie', duty: 'ścisłe wymagania', fill: 'deep' },
  { name: 'Ograniczone', duty: 'przejrzystość', fill: 'tint' },
  { name: 'Minimalne', duty: 'zasady ogólne', fill: 'blank' },
];

/** A slice of a pyramid seen from one corner, between two depths below the apex. */
function slice(top: number, bottom: number): { outline: string; shade: string } {
  const left = (depth: number): string => `${APEX_X - depth * 0.4} ${depth}`;
  const right = (depth: number): string => `${APEX_X + depth * 0.4} ${depth}`;
  const edge = (depth: number): string => `${APEX_X + depth * 0.1} ${depth * 1.1}`;
  const side = `${edge(top)} ${right(top)} ${right(bottom)} ${edge(bottom)}`;
  return { outline: `M${left(top)} ${side} ${left(bottom)}z`, shade: `M${side}z` };
}

export function RiskPyramid(): ReactElement {
  return (
    <Drawing
      viewBox="0 -6 400 356"
      description="Piramida czterech klas ryzyka. Od szczytu: niedopuszczalne, wysokie, ograniczone i minimalne."
      caption="Cztery klasy ryzyka. Im wyżej trafia zastosowanie systemu, tym więcej obowiązków."
    >
      {TIERS.map(({ name, duty, fill }, index) => {
        const top = index * TIER_HEIGHT;
        const { outline, shade } = slice(top && top + 7, top + TIER_HEIGHT);
        const middle = top + 44;
        return (
          <g key={name} strokeLinejoin="round">
            <path className={fill} d={outline} />
            <path className="shade" d={shade} />
            <path d={outline} />
            <path className="fine" d={`M${APEX_X + middle * 0.4 + 6} ${middle}H400`} />
            <text className="bold" x="400" y={middle - 8} textAnchor="end" fontSize="16">
              {name}
            </text>
            <text className="muted" x="400" y={middle + 18} textAnchor="end">
              {duty}
            </text>
          </g>
        );
      })}
    </Drawing>
  );
}
