// The hooks for a partner's CSS. A test compares their names with the widgets' sources.
import type { Elements } from './published';

export type Descriptions = Record<string, string>;

export const PARTS: Record<keyof Elements, Descriptions> = {
  'reduta-contact-form': {
    form: 'The whole form.',
    field: 'A control with its label and its error.',
    label: "A field's label.",
    control: 'An input, the list of services or the message.',
    checkbox: 'The privacy checkbox.',
    error: "A field's error.",
    suggestion: 'The hint under an address that looks mistyped.',
    link: 'The link to the privacy policy.',
    button: 'The send button.',
    note: 'The result of sending.',
    notice: 'The notice about who processes the data.',
  },
  'reduta-cookie-banner': {
    banner: 'The first layer.',
    settings: 'The settings dialog.',
    title: 'The heading of either.',
    description: 'The text under the heading.',
    link: 'The link to the cookie policy.',
    button: 'The accept and reject buttons alike.',
    'secondary-button': 'Any other button beside them.',
    category: "A category's row in the settings.",
    service: "A service's row in the settings of a published banner.",
    switch: "A category's or a service's switch.",
    close: 'The button that closes the settings.',
    receipt: "The id of the visitor's last choice.",
    reload: 'The offer to reload the page after a withdrawal.',
    reopen: 'The button that reopens the settings.',
  },
  'reduta-cookie-declaration': {
    choice: "The box with the visitor's own choice.",
    button: 'The button that opens the settings.',
    title: 'The heading of that box, or of a category.',
    category: 'A category with its services.',
    service: 'One service.',
    status: 'Whether a category or a service is allowed.',
    fact: "One line about a service, or the id of the visitor's choice.",
    link: "The link to a provider's policy.",
    version: "The banner's version.",
  },
  'reduta-toasts': {
    region: 'The area that holds the toasts.',
    toast: 'One toast.',
    title: "A toast's title.",
    description: "A toast's text.",
    close: 'The button that closes a toast.',
  },
};

/** The banner makes this element, so it has parts but no attributes and no types. */
export const PLACEHOLDER = {
  tag: 'reduta-consent-placeholder',
  description: 'Drawn by the banner for a frame that waits for consent. Do not write it yourself.',
  parts: {
    placeholder: 'The whole placeholder.',
    description: 'The sentence that names the consent needed.',
    button: 'The button that grants it.',
  },
};

/** These apply to every element. */
export const THEME_PROPERTIES: Descriptions = {
  '--reduta-accent': 'The colour of buttons, links and focus rings.',
  '--reduta-accent-text': 'The colour of the text on buttons.',
  '--reduta-background': 'The colour of surfaces.',
  '--reduta-text': 'The colour of text.',
  '--reduta-muted': 'The colour of secondary text.',
  '--reduta-border': "The colour of controls' borders.",
  '--reduta-error': 'The colour of a failure.',
  '--reduta-success': 'The colour of a success.',
  '--reduta-font': 'The font family.',
  '--reduta-radius': 'The corner radius, as a length.',
  '--reduta-color-scheme': '`light` or `dark`, for `theme="auto"` on a site with its own switch.',
};

export const OWN_PROPERTIES: Partial<Record<keyof Elements, Descriptions>> = {
  'reduta-contact-form': { '--reduta-padding': 'The space inside the form.' },
};
