const undoes: (() => void)[] = [];

/** Replaces a property of the page's until `removePatches` is called. */
export function patch(target: object, name: string, replacement: PropertyDescriptor): void {
  const describe = () => Object.getOwnPropertyDescriptor(target, name);
  const original = describe();
  Object.defineProperty(target, name, { configurable: true, ...replacement });
  undoes.push(() => {
    // A script that has patched the same thing meanwhile keeps its patch.
    if (describe()?.value !== replacement.value) return;
    if (original) Object.defineProperty(target, name, original);
    else Reflect.deleteProperty(target, name);
  });
}

export function patchMethod(
  target: object,
  name: string,
  value: (...args: never[]) => unknown,
): void {
  patch(target, name, { value, writable: true });
}

export function removePatches(): void {
  for (const undo of undoes.splice(0)) undo();
}

/** What the document would say without our patch. */
export function unpatched<Name extends 'currentScript' | 'readyState'>(name: Name): Document[Name] {
  return Reflect.get(Document.prototype, name, document);
}
