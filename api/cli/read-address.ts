import { InvalidArgumentError } from 'commander';
import { isEmailAddress } from '#contract/contact-schema';
import { cleanAddress } from '#contract/typed-text';

export function readAddress(typed: string): string {
  const address = cleanAddress(typed);
  if (!isEmailAddress(address)) throw new InvalidArgumentError('Expected an e-mail address.');
  return address;
}
