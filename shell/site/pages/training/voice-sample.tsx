import type { ReactElement } from 'react';
import { useEdition } from '../../site-context';

/** Loudness from 0 to 9, one digit a bar. */
const LOUDNESS = '1247583521136974852123685742113586867686867686753113758462124796342113642211';
const SYNTHETIC = { from: 31, to: 49 };

const x = (bar: number): string => `${((bar * 100) / LOUDNESS.length).toFixed(1)}%`;

export function VoiceSample(): ReactElement {
  const { pages } = useEdition();
  const copy = pages.training.deepfake.voiceSample;
  return (
    <figure>
      <svg className="chart" height="150" aria-hidden="true">
        <rect
          className="accent dashed tint"
          x={x(SYNTHETIC.from)}
          y="28"
          width={x(SYNTHETIC.to - SYNTHETIC.from)}
          height="120"
        />
        {[...LOUDNESS].map((level, bar) => (
          <line
            key={bar}
            className={bar >= SYNTHETIC.from && bar < SYNTHETIC.to ? 'accent' : 'ticks'}
            x1={x(bar + 0.5)}
            x2={x(bar + 0.5)}
            y1={88 - Number(level) * 5.5}
            y2={88 + Number(level) * 5.5}
            strokeWidth="2"
          />
        ))}
        <text className="solid bold" x={x(40)} y="16" textAnchor="middle">
          {copy.label}
        </text>
      </svg>
      <figcaption className="visually-hidden">{copy.description}</figcaption>
    </figure>
  );
}
