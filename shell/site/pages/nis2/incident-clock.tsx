import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';
import { useEdition } from '../../site-context';

/** Each deadline is an arc, clockwise from the moment of detection at the top. */
const DEADLINES = [
  { radius: 64, sweep: 90 },
  { radius: 108, sweep: 180 },
  { radius: 152, sweep: 270 },
];

export function IncidentClock(): ReactElement {
  const { pages } = useEdition();
  const copy = pages.nis2.drawing;
  const labels = Object.values(copy.deadlines);
  return (
    <Drawing viewBox="-200 -182 400 364" copy={copy}>
      <circle
        className="ticks"
        r="176"
        strokeWidth="6"
        pathLength="96"
        strokeDasharray={`${'.06 .94 '.repeat(72)}.06 24`}
        transform="rotate(-90)"
      />
      {DEADLINES.map(({ radius, sweep }, index) => (
        <g key={radius}>
          <circle
            className="accent"
            r={radius}
            strokeWidth="9"
            pathLength="360"
            strokeDasharray={`${sweep} 360`}
            transform="rotate(-90)"
          />
          <path className="fine" d={`M0 ${-radius}A${radius} ${radius} 0 1 1 ${-radius} 0`} />
          <circle className="accent blank" cy={-radius} r="8" transform={`rotate(${sweep})`} />
          <text className="bold" x="-14" y={-radius - 3} textAnchor="end" fontSize="16">
            {labels[index]?.name}
          </text>
          <text className="muted" x="-14" y={-radius + 13} textAnchor="end">
            {labels[index]?.note}
          </text>
        </g>
      ))}
      <path d="M0 0V-180" />
      <path className="fine dashed" d="M-180 0H180M0 32V180" />
      <circle className="solid" r="4" />
      <text y="23" textAnchor="middle">
        {copy.start}
      </text>
    </Drawing>
  );
}
