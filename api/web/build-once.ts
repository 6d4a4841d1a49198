interface Store<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): unknown;
  delete(key: string): unknown;
}

/** Builds each value when it is first asked for, and keeps it. After a failure the next request tries again. */
export function buildOnce<Value>(
  kept: Store<Promise<Value>>,
  key: string,
  build: () => Promise<Value>,
): Promise<Value> {
  const known = kept.get(key);
  if (known) return known;
  const value = build();
  value.catch(() => kept.delete(key));
  kept.set(key, value);
  return value;
}
