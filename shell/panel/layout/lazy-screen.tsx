import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { LoadError, Loading } from '../ui/states';
import { Screen } from './screen';

/** Only a reload helps: a browser remembers a module that failed, and an upgrade renames them all. */
function NotLoaded(): ReactNode {
  const query = { data: undefined, error: new Error(), refetch: () => location.reload() };
  return (
    <Screen title="Panel zespołu">
      <LoadError query={query} />
    </Screen>
  );
}

/** A screen whose code is fetched when it is first opened. Suspense would hold it back for 300 ms. */
export function lazyScreen(load: () => Promise<ComponentType>): ComponentType {
  let known: ComponentType | undefined;
  return function LazyScreen() {
    const [Loaded, setLoaded] = useState(() => known);
    useEffect(() => {
      if (!Loaded) {
        void load()
          .catch(() => NotLoaded)
          .then((screen) => {
            known = screen;
            setLoaded(() => screen);
          });
      }
      // The frame leaves the focus on `main` while there is no heading to give it to.
      document.querySelector<HTMLElement>('main:focus h1')?.focus();
    }, [Loaded]);
    return Loaded ? (
      <Loaded />
    ) : (
      <div className="screen">
        <Loading />
      </div>
    );
  };
}
