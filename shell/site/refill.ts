/** The page was loaded again by Back or Forward, and the browser refills its controls. */
export function isRefilled(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'back_forward';
}
