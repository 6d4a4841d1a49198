import { useSyncExternalStore } from 'react';
import { dataClient } from '../../shared/data-client';
import { KEPT } from './query-client';

const subscribe = (onChange: () => void): (() => void) =>
  dataClient.getQueryCache().subscribe(onChange);

/**
 * State that outlives its screen. It may name a person, so it stays out of the address, the history
 * and storage: it lives in the query cache, and is cleared with it.
 */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  // Not `useQuery`, which reports a change a tick later and so moves a field's caret to its end.
  const kept = useSyncExternalStore(subscribe, () => dataClient.getQueryData<Value>([KEPT, name]));
  return [kept ?? initial, (value) => void dataClient.setQueryData<Value>([KEPT, name], value)];
}

export function forgetKept(name: string): void {
  dataClient.removeQueries({ queryKey: [KEPT, name] });
}
