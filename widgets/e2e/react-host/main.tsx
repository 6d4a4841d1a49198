// A partner's React app. It knows the widgets only by federation and by their published types.
import { lazy, startTransition, StrictMode, type ComponentProps } from 'react';
import { createRoot } from 'react-dom/client';

const ContactForm = lazy(() => import('widgets/ContactForm'));
const CookieBanner = lazy(() => import('widgets/CookieBanner'));
const Toasts = lazy(() => import('widgets/Toasts'));

interface Widgets {
  form?: ComponentProps<typeof ContactForm>;
  banner?: ComponentProps<typeof CookieBanner>;
  toasts?: ComponentProps<typeof Toasts>;
}

// @ts-expect-error The types are real: they know which languages there are.
export const wrongLanguage: Widgets = { form: { lang: 'de' } };

const container = document.getElementById('app') as HTMLElement;
const { form, banner, toasts }: Widgets = JSON.parse(container.dataset.widgets ?? '{}');

// No Suspense fallback: React times its removal, and some tests stop the clock.
startTransition(() =>
  createRoot(container).render(
    <StrictMode>
      {form && <ContactForm {...form} />}
      {banner && <CookieBanner {...banner} />}
      {toasts && <Toasts {...toasts} />}
    </StrictMode>,
  ),
);
