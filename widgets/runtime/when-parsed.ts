/** Runs `task` now, or once the parser has seen the page's own scripts and listeners. */
export function whenParsed(task: () => void): void {
  if (document.readyState !== 'loading') task();
  else document.addEventListener('readystatechange', task, { once: true });
}
