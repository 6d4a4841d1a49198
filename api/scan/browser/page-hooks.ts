// This runs inside every frame of a scanned page, ahead of its scripts, so it can use nothing outside itself.
import type { StorageType } from '#contract/scan';

export const HOOK_TYPES = [
  'cookie',
  'localStorage',
  'sessionStorage',
  'beacon',
  'form',
  'window',
  'worker',
  'reduta',
] as const;
type HookType = (typeof HOOK_TYPES)[number];

/** Tells the scan what a script did, and where in the script that was. */
export function installHooks(binding: string): void {
  const globals = window as unknown as Record<string, unknown>;
  const send = globals[binding] as (message: string) => void;
  const told = new Set<string>();

  function tell(type: HookType, whole: string, error = new Error()): void {
    const [text, stack] = [whole.slice(0, 4000), String(error.stack).slice(0, 10_000)];
    // A cookie may be written many times a second, each time with a new value.
    const key = [type, type === 'cookie' ? text.split('=')[0] : text, stack].join();
    if (told.has(key)) return;
    told.add(key);
    // The copy that a gated inline script runs as has no address to appear under in a stack.
    const inline = document.currentScript?.textContent?.slice(0, 2000);
    send(JSON.stringify({ type, text, stack, inline, frame: location.href.slice(0, 4000) }));
  }

  const addressOf = (url: unknown) => URL.parse(String(url), document.baseURI)?.href ?? '';

  /** `watch` runs first, and the method itself only if that does not return false. */
  function before(
    owner: object | undefined,
    name: string,
    watch: (self: never, args: unknown[]) => unknown,
  ): void {
    const methods = owner as Record<string, (...args: unknown[]) => unknown> | undefined;
    if (!methods?.[name]) return;
    methods[name] = new Proxy(methods[name], {
      apply: (method, self, args) =>
        watch(self as never, args) === false ? null : method.apply(self, args),
      construct(type, args, newType) {
        watch(undefined as never, args);
        return Reflect.construct(type, args, newType) as object;
      },
    });
  }

  function beforeAccess(
    owner: object,
    name: string,
    part: 'get' | 'set',
    watch: (args: unknown[]) => void,
  ) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, name) ?? {};
    before(descriptor, part, (_self, args) => watch(args));
    Object.defineProperty(owner, name, descriptor);
  }

  beforeAccess(Document.prototype, 'cookie', 'set', ([text]) => tell('cookie', String(text)));
  before(window.cookieStore && CookieStore.prototype, 'set', (_self, [first, value]) => {
    const cookie = (typeof first === 'object' ? first : { name: first, value }) as CookieInit;
    const expires = cookie.expires ? `;expires=${new Date(cookie.expires).toUTCString()}` : '';
    tell('cookie', `${cookie.name}=${cookie.value};domain=${cookie.domain ?? ''}${expires}`);
  });

  function watchStorage(type: StorageType): void {
    const storage = window[type];
    before(Storage.prototype, 'setItem', (self: Storage, [key]) => {
      if (self === storage) tell(type, String(key));
    });
    // `localStorage.key = value` calls no method, so a new key is put down to the last reader.
    let reader: { error: Error; keys: string[] } | undefined;
    const findNewKeys = () => {
      const last = reader;
      reader = undefined;
      if (!last || storage.length <= last.keys.length) return;
      for (const key of Object.keys(storage))
        if (!last.keys.includes(key)) tell(type, key, last.error);
    };
    beforeAccess(window, type, 'get', () => {
      findNewKeys();
      reader = { error: new Error(), keys: Object.keys(storage) };
      queueMicrotask(findNewKeys);
    });
  }
  for (const type of ['localStorage', 'sessionStorage'] as const) {
    try {
      watchStorage(type);
    } catch {
      // A sandboxed frame has no storage.
    }
  }

  before(Navigator.prototype, 'sendBeacon', (_self, [url]) => tell('beacon', addressOf(url)));
  const onWorker = (_self: never, [url]: unknown[]) => tell('worker', addressOf(url));
  before(window, 'Worker', onWorker);
  before(window, 'SharedWorker', onWorker);
  before(window.ServiceWorkerContainer?.prototype, 'register', onWorker);

  before(window, 'open', (_self, [url]) => {
    tell('window', addressOf(url ?? ''));
    return false;
  });

  /** True for a form that only closes its dialog. Fields may be called `method` and `action`. */
  function maySubmit(form: HTMLFormElement): boolean {
    if (form.getAttribute('method')?.toLowerCase() === 'dialog') return true;
    tell('form', addressOf(form.getAttribute('action') ?? ''));
    return false;
  }
  before(HTMLFormElement.prototype, 'submit', maySubmit);
  const onSubmit = (event: Event) => {
    if (maySubmit(event.target as HTMLFormElement)) return;
    // A listener of the page might send it with `fetch`.
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('submit', onSubmit, true);

  // The script that sets this is ours, wherever it is hosted.
  let api: unknown;
  Object.defineProperty(window, 'Reduta', {
    configurable: true,
    get: () => api,
    set(value) {
      api = value;
      tell('reduta', '');
    },
  });
}
