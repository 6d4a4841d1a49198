import type { ComponentType } from 'react';

export interface FaqEntry {
  question: string;
  /** Plain text, the same words as on the page. */
  answer: string;
}

export interface PageSeo {
  /** Without the company name, which is appended. */
  title: string;
  description: string;
  keywords: string[];
}

/** The default export of each `pages/NAME/page.tsx`. */
export interface Page {
  /** Everything inside `<main>`, with exactly one `<h1>`. */
  Content: ComponentType;
  seo: PageSeo;
  /** The questions that the page shows, for its structured data. */
  faq?: FaqEntry[];
}
