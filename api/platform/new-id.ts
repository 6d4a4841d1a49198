import { customAlphabet } from 'nanoid';

/** Letters and digits only: a leading `-` would be a formula in a spreadsheet. */
export const newId: () => string = customAlphabet(
  '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
  21,
);
