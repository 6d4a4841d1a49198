import type { ReactElement } from 'react';

type Point = [x: number, y: number];

const FRONTS = [30, 90, 150, 210, 270, 330];

function rotate([x, y]: Point, degrees: number): string {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  // Rounded, because engines disagree on the last digits of a sine.
  return [x * cos - y * sin, x * sin + y * cos].map((n) => Math.round(n * 10) / 10).join(' ');
}

/** The right half of one front, from its axis outwards, mirrored to the whole front. */
function mirror(half: Point[]): Point[] {
  return [...half.map(([x, y]): Point => [-x, y]).reverse(), ...half];
}

/** One line that runs around all six fronts. */
function ring(...half: Point[]): string {
  return `M${FRONTS.flatMap((angle) => mirror(half).map((p) => rotate(p, angle))).join(' ')}z`;
}

/** One closed shape on each front. */
function each(...half: Point[]): string {
  const points = mirror(half);
  return FRONTS.map((angle) => `M${points.map((p) => rotate(p, angle)).join(' ')}z`).join('');
}

// prettier-ignore
const PLAN = {
  glacis: ring([0, -258], [62, -200], [126, -218.2]),
  coveredWay: ring([0, -243], [58, -187], [119, -206.1]),
  ditch: ring([0, -233], [55, -177], [113, -195.7]),
  rampart: ring([36, -128], [46, -155], [100, -173.2]),
  parapet: ring([41, -121], [51, -146], [94, -162.8]),
  bastions: each([0, -183], [23, -147], [14, -128]),
  ravelins: each([0, -213], [36, -176], [0, -160]),
  redoubts: each([0, -200], [21, -178], [0, -169]),
  parade: ring([60, -103.9]),
  barracks: each([40, -92], [31, -76]) + each([24, -64], [16, -50]),
};

/** The plan of a fort with six bastions, one to the north, centred on 0 0. */
export function FortPlan(): ReactElement {
  return (
    <>
      <circle className="fine" r="282" />
      <circle
        className="ticks"
        r="279"
        strokeWidth="6"
        pathLength="180"
        strokeDasharray=".06 .94"
      />
      <path className="ticks" d={PLAN.glacis} strokeWidth="17" strokeDasharray=".6 3.4" />
      <path className="fine blank" d={PLAN.coveredWay} />
      <path className="accent tint" d={PLAN.ditch} strokeWidth=".7" />
      <path className="blank" d={PLAN.rampart} strokeWidth="2" />
      <path className="blank" d={PLAN.ravelins} strokeWidth="1.2" />
      <path className="fine" d={PLAN.parapet + PLAN.redoubts + PLAN.parade} />
      <path className="solid" d={PLAN.bastions} transform="rotate(30)" />
      <path className="tint" d={PLAN.barracks} strokeWidth=".7" />
      <path className="fine dashed" d={each([0, -282], [0, -14])} transform="rotate(30)" />
      <circle className="solid" r="5" />
      <circle className="accent" r="14" />
    </>
  );
}
