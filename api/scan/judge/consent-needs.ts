// Which consent a fix should wait for.
import type { OptionalCategory } from '#contract/consent';
import { hostOf } from '../addresses';
import { attributeOf, isGated } from '../evidence/tags';
import type { Directory } from './identify';
import type { Judged } from './standing';

export interface Needs {
  /** A declared service, if one covers it all. */
  service?: string;
  categories: [string, ...string[]];
  /** Nothing says what it is for. */
  isAssumed?: boolean;
}

/** Where the purpose is not known. Visitors refuse it most readily. */
const STRICTEST: OptionalCategory = 'marketing';

function inCategories(names: (string | undefined)[]): Needs {
  const [first, ...others] = new Set(names.flatMap((name) => name ?? []));
  return first ? { categories: [first, ...others] } : { categories: [STRICTEST], isAssumed: true };
}

/** From all the leaks that one tag caused. */
export function needsOfTag(leaks: Judged[], directory: Directory): Needs {
  // What a service loads by itself is covered by the consent to that service.
  const direct = leaks.filter(({ chain }) =>
    chain.every((address) => directory.isSiteHost(hostOf(address))),
  );
  const telling = direct.some(({ identity }) => identity?.category) ? direct : leaks;
  const [only, ...others] = new Set(direct.map(({ identity }) => identity?.id));
  const service = others.length === 0 ? directory.declaredAs(only)?.id : undefined;
  return { ...inCategories(telling.map(({ identity }) => identity?.category)), service };
}

/** Of a cookie or a key. `planned` is how another fix gates the tag that sets it. */
export function needsOfKey({ identity, broughtBy, tag }: Judged, planned?: Needs): Needs {
  const declared = [identity, broughtBy].find(
    (known) => known?.source === 'banner' && known.category !== 'necessary',
  );
  if (declared) return { ...inCategories([declared.category]), service: declared.id };
  const marked =
    tag && isGated(tag) ? attributeOf(tag, 'data-consent')?.match(/[a-z]+/g) : undefined;
  return planned ?? inCategories(marked ?? [identity?.category]);
}
