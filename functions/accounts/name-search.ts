// How the operator's search compares names. Nothing that is made here is stored, so the folding is free to change.
// Keep this file out of the functions that players call: the tables of any-ascii take half a megabyte.
import anyAscii from 'any-ascii';
import { plainName } from './names.ts';

/**
 * `plainName` leaves the letters that Unicode does not split into a base and an accent, such as ł, ø and ß. It also gives
 * the last Σ of a search the form that ends a word, which the middle of a name does not have.
 */
const folded = (text: string): string =>
  plainName(text)
    .replace(/\p{sc=Latin}/gu, anyAscii)
    .toLowerCase()
    .replaceAll('ς', 'σ');

const inLatinLetters = (name: string): string =>
  name.replace(/[\p{L}\p{M}]+/gu, (word) => anyAscii(word).replace(/\W/g, ''));

/**
 * Gives a function that tells how much of a name the text matches. Only the name is put into Latin letters: `ivan` finds
 * Иван, but 李, which reads `li`, does not find Alice.
 */
export function searchFor(text: string): (name: string) => 'whole' | 'part' | undefined {
  const wanted = folded(text);
  return (name) => {
    const spellings = [folded(name), folded(inLatinLetters(name))];
    if (spellings.includes(wanted)) return 'whole';
    return spellings.some((spelling) => spelling.includes(wanted)) ? 'part' : undefined;
  };
}
