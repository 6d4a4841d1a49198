import { create } from 'zustand';

/** The requests that wait for the password. The dialog is open while there are any. */
export const usePasswordPrompt = create<{ waiting: ((given: boolean) => void)[] }>(() => ({
  waiting: [],
}));

/** Resolves to false if the person cancels. */
export function askForPassword(): Promise<boolean> {
  return new Promise((resolve) =>
    usePasswordPrompt.setState(({ waiting }) => ({ waiting: [...waiting, resolve] })),
  );
}

export function closePasswordPrompt(given: boolean): void {
  for (const resolve of usePasswordPrompt.getState().waiting) resolve(given);
  usePasswordPrompt.setState({ waiting: [] });
}
