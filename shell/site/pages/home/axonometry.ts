/** A point of a ground plan whose centre is 0 0. */
export type Point = [x: number, y: number];

/** How much the bird's-eye view shortens depth. */
export const TILT = 0.64;

export function rotate([x, y]: Point, degrees: number): Point {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Where a point at a height lands on paper. Rounded, because engines disagree on sines. */
export function project([x, y]: Point, height = 0): Point {
  return [Math.round(x * 10) / 10, Math.round((y * TILT - height) * 10) / 10];
}

export function outline(plan: Point[], height = 0): string {
  return `M${plan.map((point) => project(point, height).join(' ')).join(' ')}z`;
}

export function edgesOf(plan: Point[]): [Point, Point][] {
  return plan.map((point, index) => [point, plan[(index + 1) % plan.length] ?? point]);
}

/** The walls of a clockwise plan that face the viewer, the farthest first. */
export function visibleWalls(
  plan: Point[],
  foot: number,
  top: number,
): { path: string; isLit: boolean }[] {
  return edgesOf(plan)
    .filter(([from, to]) => to[0] < from[0])
    .sort(([a, b], [c, d]) => a[1] + b[1] - c[1] - d[1])
    .map(([from, to]) => ({
      path: `M${[project(from, foot), project(to, foot), project(to, top), project(from, top)].flat().join(' ')}z`,
      isLit: to[1] < from[1],
    }));
}
