import type { ReactElement } from 'react';
import { Drawing } from '../../diagrams/drawing';
import { FortPlan } from '../../diagrams/fort-plan';

/** Clockwise from the northern bastion. */
const LABELS = [
  ['NIS2', 0, -298, 'middle'],
  ['RODO', 256, -146, 'start'],
  ['AI Act', 256, 160, 'start'],
  ['Szkolenia', 0, 312, 'middle'],
  ['Audyty', -256, 160, 'end'],
  ['C-UAS', -256, -146, 'end'],
] as const;

export function ServiceFort(): ReactElement {
  return (
    <Drawing
      className="fort"
      viewBox="-330 -320 660 640"
      description="Plan twierdzy o sześciu bastionach, podpisanych nazwami naszych usług."
      caption="W twierdzy każdy bastion osłania sąsiedni. Tak samo planujemy ochronę organizacji."
    >
      <FortPlan />
      {LABELS.map(([name, x, y, anchor]) => (
        <text key={name} className="bold" x={x} y={y} textAnchor={anchor}>
          {name}
        </text>
      ))}
    </Drawing>
  );
}
