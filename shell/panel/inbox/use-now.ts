import { create } from 'zustand';

const useClock = create<{ now: number }>((set) => {
  setInterval(() => set({ now: Date.now() }), 20_000);
  return { now: Date.now() };
});

/** One clock for all countdowns. It redraws them without reading anything from the server. */
export function useNow(): number {
  return useClock((clock) => clock.now);
}
