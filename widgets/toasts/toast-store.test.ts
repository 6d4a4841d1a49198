import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { addToast, dismissToast, toastStore } from './toast-store';

const current = () => toastStore.getState().toast;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('removes a toast 1,000,000 ms after its dismissal', () => {
  addToast({ title: 'Zapisano' });
  dismissToast();
  vi.advanceTimersByTime(999_999);
  expect(current()).toMatchObject({ title: 'Zapisano', open: false });
  vi.advanceTimersByTime(1);
  expect(current()).toBeNull();
});

it('does not remove a new toast in the place of a dismissed one', () => {
  addToast({ title: 'Pierwszy' });
  dismissToast();
  addToast({ title: 'Drugi' });
  vi.runAllTimers();
  expect(current()).toMatchObject({ title: 'Drugi', open: true });
});

it('makes text of whatever a page passes', () => {
  expect(addToast({ title: 404, description: new Error('Awaria'), variant: 'x' })).toMatchObject({
    title: '404',
    description: 'Error: Awaria',
    variant: 'default',
  });
});
