import type { ReactElement } from 'react';
import { edgesOf, outline, project, rotate, TILT, visibleWalls, type Point } from './axonometry';

const FRONTS = [17, 77, 137, 197, 257, 317];
const WALL_HEIGHT = 22;
const HACHURES = [0, 1, 2, 3, 4, 5, 6, 7];

/** One shape on each of the six fronts, from its right half. */
function onEachFront(half: Point[], turn = 0): Point[][] {
  const left = half.filter(([x]) => x > 0).map(([x, y]): Point => [-x, y]);
  const shape = [...left.reverse(), ...half];
  return FRONTS.map((angle) => shape.map((point) => rotate(point, angle + turn)));
}

/** One line that runs around all the fronts. */
const ring = (...half: Point[]): Point[] => onEachFront(half).flat();

// prettier-ignore
const PLAN = {
  glacis: ring([0, -250], [60, -192], [122, -211.3]),
  ditch: ring([0, -238], [56, -181], [116, -200.9]),
  rampart: ring([36, -124], [46, -153], [100, -173.2]),
  parapet: ring([41, -117], [51, -144], [94, -162.8]),
  bastions: onEachFront([[0, -180], [23, -145], [15, -124]], 30),
  ravelins: onEachFront([[0, -220], [36, -180], [0, -164]]),
  barracks: onEachFront([[34, -92], [34, -76]]).sort(byDepth),
  keep: ring([16, -27.7]),
  lookout: ring([11, -19]),
};

function byDepth(a: Point[], b: Point[]): number {
  const depth = (plan: Point[]): number => plan.reduce((sum, [, y]) => sum + y, 0);
  return depth(a) - depth(b);
}

/** The surveyor's strokes that run down the outer slope. */
const SLOPE = edgesOf(PLAN.glacis)
  .filter(([from, to]) => Math.abs(from[0] - to[0]) > 1)
  .flatMap(([[x, y], [toX, toY]]) =>
    HACHURES.map((step) => {
      const top: Point = [x + ((toX - x) * step) / 8, y + ((toY - y) * step) / 8];
      const reach = step % 2 ? 1.04 : 1.08;
      return outline([top, [top[0] * reach, top[1] * reach]]);
    }),
  )
  .join('');

/** Where each bastion lands on paper, clockwise from the far right. */
export const BASTIONS = FRONTS.map((angle) => project(rotate([0, -146], angle + 30), WALL_HEIGHT));

function Block({
  plan,
  foot = 0,
  top,
}: {
  plan: Point[];
  foot?: number;
  top: number;
}): ReactElement {
  return (
    <>
      {visibleWalls(plan, foot, top).map(({ path, isLit }) => (
        <path key={path} className={isLit ? 'blank' : 'deep'} d={path} />
      ))}
      <path className="blank" d={outline(plan, top)} />
    </>
  );
}

/** A fort with six bastions, seen from above and in front, centred on 0 0. */
export function Fort(): ReactElement {
  const ravelins = [...PLAN.ravelins]
    .sort(byDepth)
    .map((plan, index) => <Block key={index} plan={plan} top={13} />);
  return (
    <g strokeWidth=".9" strokeLinejoin="round">
      <g transform={`scale(1 ${TILT})`}>
        <circle className="fine" r="304" />
        <circle
          className="ticks"
          r="300"
          strokeWidth="8"
          pathLength="180"
          strokeDasharray=".07 .93"
        />
        <path className="fine dashed" d="M-320 0H320M0-320V320" transform="rotate(17)" />
      </g>
      <path className="fine" d={SLOPE} />
      <path className="ticks blank" d={outline(PLAN.glacis)} />
      <path className="accent tint" d={outline(PLAN.ditch)} />
      {ravelins.slice(0, 3)}
      <Block plan={PLAN.rampart} top={WALL_HEIGHT} />
      {ravelins.slice(3)}
      <path className="fine" d={outline(PLAN.parapet, WALL_HEIGHT)} />
      <path
        className="solid"
        d={PLAN.bastions.map((plan) => outline(plan, WALL_HEIGHT)).join('')}
      />
      {PLAN.barracks.map((plan, index) => (
        <Block key={index} plan={plan} foot={WALL_HEIGHT} top={WALL_HEIGHT + 9} />
      ))}
      <Block plan={PLAN.keep} foot={WALL_HEIGHT} top={WALL_HEIGHT + 24} />
      <path className="fine" d={outline(PLAN.lookout, WALL_HEIGHT + 24)} />
    </g>
  );
}
