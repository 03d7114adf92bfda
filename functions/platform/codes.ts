// Codes that people read out and type.
import { pick, type Random } from '../engine/random.ts';

// No 0, O, 1, I or L, which look alike, and no U, which spells rude words.
const ALPHABET = [...'23456789ABCDEFGHJKMNPQRSTVWXYZ'];

export const newCode = (length: number, random: Random): string =>
  Array.from({ length }, () => pick(ALPHABET, random)).join('');

/**
 * Keeps only A to Z and 0 to 9, in capitals, whatever spaces, hyphens or quotes came with them. Other letters must go too,
 * because a Japanese, Korean or Arabic keyboard's dash (ー, ㅡ, ـ) is a letter to Unicode.
 */
export const asTyped = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');

export const isCode = (text: string, length: number): boolean =>
  text.length === length && [...text].every((character) => ALPHABET.includes(character));

export const inGroups = (code: string, size: number): string => code.replace(new RegExp(`.{${size}}(?=.)`, 'g'), '$&-');
