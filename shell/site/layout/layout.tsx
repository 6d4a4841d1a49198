import type { ReactElement, ReactNode } from 'react';
import { Breadcrumb } from './breadcrumb';
import { Footer } from './footer';
import { Header } from './header';

export function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <a className="skip-link" href="#main">
        Przejdź do treści
      </a>
      <Header />
      <Breadcrumb />
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <Footer />
    </>
  );
}
