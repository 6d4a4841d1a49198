import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';
import { useEdition } from '../../site-context';

const WITH_REFRESHERS =
  'M30 270V96Q60 168 118 178V74Q152 122 206 128V56Q242 86 294 90V42Q340 58 390 60';

const SESSIONS = [
  { x: 30, y: 96 },
  { x: 118, y: 74 },
  { x: 206, y: 56 },
  { x: 294, y: 42 },
];

export function LearningCurve(): ReactElement {
  const copy = useEdition().pages.training.drawing;
  const labels = Object.values(copy.sessions);
  return (
    <Drawing viewBox="0 0 400 336" copy={copy}>
      <path className="tint" d={`${WITH_REFRESHERS}V300H30z`} stroke="none" />
      <path className="fine dashed" d="M118 178V300M206 128V300M294 90V300" />
      <path d="M30 14V300H396M26 22l4-8 4 8" />
      <path d="M118 178Q200 256 390 268" strokeDasharray="5 4" />
      <path className="accent" d={WITH_REFRESHERS} strokeWidth="2.5" />
      {SESSIONS.map(({ x, y }, index) => (
        <g key={x}>
          <circle className="solid" cx={x} cy={y} r="6" />
          <text className="bold" x={x + 9} y={y - 10}>
            {labels[index]?.name}
          </text>
          <text className="muted" x={x + 44} y="322" textAnchor="middle">
            {labels[index]?.note}
          </text>
        </g>
      ))}
      <text className="muted" x="-300" y="18" transform="rotate(-90)">
        {copy.axis}
      </text>
      <text x="386" y="244" textAnchor="end">
        {copy.withoutRefreshers}
      </text>
    </Drawing>
  );
}
