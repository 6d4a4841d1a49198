import { useEffect } from 'react';

/** Titles reach the browser's history, so they never name a person. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Panel zespołu`;
  }, [title]);
}
