const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
const LETTERS = 'ĄĆĘŁŃÓŚŹŻąćęłńóśźżäéöü';
const SIGNS = '\u00a0§©«®°²³·»×–—‘’“”„•…€−→';

/** All that the site's font can draw. */
export const FONT_CHARACTERS = ASCII + LETTERS + SIGNS;
