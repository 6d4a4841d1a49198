import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary as common } from '@zxcvbn-ts/language-common';
import { dictionary as polish } from '@zxcvbn-ts/language-pl';
import { withoutAccents } from './without-accents';

/** zxcvbn's best score: more than ten billion guesses. */
const STRONG = 4;

/** Polish favourites of several words, which the lists would take for a good passphrase. */
const PHRASES = [
  'alamakota tajnehaslo mojehaslo nowehaslo trudnehaslo bezpiecznehaslo kochamcie niewiem',
  'legiawarszawa lechpoznan wislakrakow widzewlodz polskagola litwoojczyznomoja',
].flatMap((line) => line.split(' '));

const lists = Object.entries({ ...common, ...polish, phrases: PHRASES }).map(
  ([name, words]) => [name, words.map(withoutAccents)] as const,
);
const zxcvbn = new ZxcvbnFactory({
  dictionary: Object.fromEntries(lists),
  graphs: adjacencyGraphs,
});

/** Also finds a common password, word or name that is capitalised, doubled or given a year. */
export function isCommon(password: string, ownWords: string[]): boolean {
  return zxcvbn.check(withoutAccents(password), ownWords).score < STRONG;
}
