import { notifyManager, type Query } from '@tanstack/react-query';
import { CloudOff, RefreshCw } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { dataClient } from '../../shared/data-client';
import { describeError, isRefusal } from '../data/request';
import { Notice } from '../ui/states';
import './freshness.css';

/** Longer than the wait between polls, so that only a return to the screen finds data this old. */
const OLD_MS = 120_000;

const cache = dataClient.getQueryCache();

const subscribe = (onChange: () => void): (() => void) =>
  cache.subscribe(notifyManager.batchCalls(onChange));

const onScreen = (): Query['state'][] =>
  cache
    .findAll({ type: 'active' })
    .map(({ state }) => state)
    .filter(({ data }) => data !== undefined);

function findOutage(): Error | null | undefined {
  return onScreen().find(({ error }) => error && !isRefusal(error))?.error;
}

function isCatchingUp(): boolean {
  return onScreen().some(
    ({ fetchStatus, dataUpdatedAt }) =>
      fetchStatus === 'fetching' && Date.now() - dataUpdatedAt > OLD_MS,
  );
}

/** Says when the screen may not show the present state. It floats, so nothing under it moves. */
export function Freshness(): ReactNode {
  const outage = useSyncExternalStore(subscribe, findOutage);
  const catchingUp = useSyncExternalStore(subscribe, isCatchingUp);
  return (
    <div className="freshness">
      {outage && (
        <Notice tone="warning" icon={CloudOff} role="alert">
          <strong>Dane mogą być nieaktualne.</strong> {describeError(outage)}
        </Notice>
      )}
      {!outage && catchingUp && (
        <Notice tone="accent" icon={RefreshCw} role="status">
          Odświeżanie danych…
        </Notice>
      )}
    </div>
  );
}
