import { useRef, useState } from 'react';
import type { MessageSummary } from '#contract/panel-messages';

export interface Selection {
  /** Only messages that are on the list, so nothing unseen is ever changed. */
  selected: MessageSummary[];
  has: (id: string) => boolean;
  /** With `range`, also every message between this one and the one toggled last. */
  toggle: (id: string, range: boolean) => void;
  select: (messages: MessageSummary[]) => void;
}

export function useSelection(listed: MessageSummary[]): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const lastToggled = useRef('');

  return {
    selected: listed.filter(({ id }) => ids.has(id)),
    has: (id) => ids.has(id),
    toggle(id, range) {
      const order = listed.map((message) => message.id);
      const here = order.indexOf(id);
      const there =
        range && order.includes(lastToggled.current) ? order.indexOf(lastToggled.current) : here;
      const next = new Set(ids);
      for (const other of order.slice(Math.min(here, there), Math.max(here, there) + 1)) {
        if (ids.has(id)) next.delete(other);
        else next.add(other);
      }
      lastToggled.current = id;
      setIds(next);
    },
    select: (messages) => setIds(new Set(messages.map(({ id }) => id))),
  };
}
