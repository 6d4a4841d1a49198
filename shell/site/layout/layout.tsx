import type { ReactElement, ReactNode } from 'react';
import { IDS } from '../page-state';
import { useSite } from '../site-context';
import { Breadcrumb } from './breadcrumb';
import { Footer } from './footer';
import { Header } from './header';

export function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <div id={IDS.root}>
        <Header {...useSite().header} />
      </div>
      <Breadcrumb />
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <Footer />
    </>
  );
}
