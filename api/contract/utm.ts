/** The campaign tags of a visit. They are named as in an address, wherever they are kept. */
export const UTM_PARAMETERS = ['utm_source', 'utm_medium', 'utm_campaign'] as const;

export type Utm = Partial<Record<(typeof UTM_PARAMETERS)[number], string>>;

/** Long enough for any real tag, and short enough to keep the request's address within limits. */
export const MAX_TAG_LENGTH = 200;

/** The tags in an address; undefined if it has none. */
export function utmOf(address: string): Utm | undefined {
  const query = new URLSearchParams(/\?([^#]*)/.exec(address)?.[1]);
  const tags = UTM_PARAMETERS.map((name) => [name, query.get(name)?.slice(0, MAX_TAG_LENGTH)]);
  const given = tags.filter(([, value]) => value);
  return given.length ? (Object.fromEntries(given) as Utm) : undefined;
}
