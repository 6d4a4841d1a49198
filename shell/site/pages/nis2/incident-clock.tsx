import type { ReactElement } from 'react';
import { typeset } from '../../../shared/typeset';
import { Drawing } from '../../sections/drawing';

/** Each deadline is an arc, clockwise from the moment of detection at the top. */
const DEADLINES = [
  { radius: 64, sweep: 90, time: '24 godziny', name: 'wczesne ostrzeżenie' },
  { radius: 108, sweep: 180, time: '72 godziny', name: 'zgłoszenie incydentu' },
  { radius: 152, sweep: 270, time: 'miesiąc później', name: 'sprawozdanie końcowe' },
];

export function IncidentClock(): ReactElement {
  return (
    <Drawing
      viewBox="-200 -182 400 364"
      description="Trzy terminy po wykryciu incydentu poważnego: wczesne ostrzeżenie w ciągu 24 godzin, zgłoszenie w ciągu 72 godzin i sprawozdanie końcowe w ciągu miesiąca od zgłoszenia."
      caption="Terminy zgłaszania incydentu poważnego (art. 11 ustawy o KSC). Dwa pierwsze biegną od wykrycia, trzeci od zgłoszenia."
    >
      <circle
        className="ticks"
        r="176"
        strokeWidth="6"
        pathLength="96"
        strokeDasharray={`${'.06 .94 '.repeat(72)}.06 24`}
        transform="rotate(-90)"
      />
      {DEADLINES.map(({ radius, sweep, time, name }) => (
        <g key={name}>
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
            {typeset(time)}
          </text>
          <text className="muted" x="-14" y={-radius + 13} textAnchor="end">
            {name}
          </text>
        </g>
      ))}
      <path d="M0 0V-180" />
      <path className="fine dashed" d="M-180 0H180M0 32V180" />
      <circle className="solid" r="4" />
      <text y="23" textAnchor="middle">
        wykrycie
      </text>
    </Drawing>
  );
}
