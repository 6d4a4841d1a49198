/** Builds each value when it is first asked for, and keeps it. After a failure the next request tries again. */
export function buildOnce<Value>(
  kept: Map<string, Promise<Value>>,
  key: string,
  build: () => Promise<Value>,
): Promise<Value> {
  const value = kept.get(key) ?? build();
  if (!kept.has(key)) value.catch(() => kept.delete(key));
  kept.set(key, value);
  return value;
}
