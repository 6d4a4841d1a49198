import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';
import { BASTIONS, Fort } from './fort';

/** In the order of the bastions, each with the height at which its leader line ends. */
const LABELS = [
  ['AI Act', -244],
  ['C-UAS', 212],
  ['Szkolenia', 252],
  ['Audyty', 230],
  ['NIS2', -222],
  ['RODO', -262],
] as const;

export function ServiceFort(): ReactElement {
  return (
    <Drawing
      className="fort"
      viewBox="-312 -270 624 530"
      description="Twierdza o sześciu bastionach, podpisanych nazwami naszych usług."
      caption="W twierdzy każdy bastion osłania sąsiedni. Tak samo planujemy ochronę organizacji."
    >
      <Fort />
      {LABELS.map(([name, end], index) => {
        const [x = 0, y = 0] = BASTIONS[index] ?? [];
        return (
          <g key={name}>
            <path className="accent" d={`M${x} ${y}V${end}`} />
            <circle className="blank accent" cx={x} cy={y} r="3.5" />
            <text className="bold" x={x + 9} y={end} dy={end < 0 ? '.8em' : 0}>
              {name}
            </text>
          </g>
        );
      })}
    </Drawing>
  );
}
