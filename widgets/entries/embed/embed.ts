// embed.js: all of consent and the toasts. The form is a second file, for pages that have one.
import { SERVER_URL } from './server-url';
import { startEmbed, type FormModule } from './start-embed';

const importForm = (query = '') =>
  import(/* @vite-ignore */ `${SERVER_URL}/embed/form.js${query}`) as Promise<FormModule>;

// A browser does not ask twice for a module that failed, so the second try has another address.
startEmbed(() => importForm().catch(() => importForm(`?${Date.now()}`)));
