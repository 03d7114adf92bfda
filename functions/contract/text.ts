import { LIMITS } from './limits.ts';

// These patterns are built on first use, because Unicode classes are slow to compile and a shot needs none of them.
const isUnsafe = (text: string): boolean => /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(text);
const isVisible = (text: string): boolean =>
  /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u.test(text);

export const tidy = (text: string): string => text.trim().normalize('NFC');

function flawInText(text: string, maxBytes: number): string | undefined {
  if (isUnsafe(text)) return 'must not contain control or direction-override characters';
  if (Buffer.byteLength(text) > maxBytes) return `must be at most ${maxBytes} bytes of UTF-8`;
  return undefined;
}

export const flawInLabel = (label: string): string | undefined => flawInText(label, LIMITS.labelBytes);

export const flawInTitle = (title: string): string | undefined =>
  flawInLabel(title) ?? (isVisible(title) ? undefined : 'must have a visible character');

/** Counts characters as a reader would, so an emoji or a letter with its accents is one. */
function flawInLength(text: string, most: number): string | undefined {
  const fits = text.length <= most || [...new Intl.Segmenter().segment(text)].length <= most;
  return fits ? undefined : `must be at most ${most} characters`;
}

export const flawInSessionLabel = (label: string): string | undefined =>
  flawInText(label, LIMITS.nameBytes) ?? flawInLength(label, LIMITS.sessionLabelCharacters);

export function flawInName(name: string): string | undefined {
  const flaw = flawInText(name, LIMITS.nameBytes);
  if (flaw) return flaw;
  if (!isVisible(name)) return 'must have a visible character';
  return flawInLength(name, LIMITS.nameCharacters);
}

export const RULE_SET_ID = /^[a-z\d][\w-]{0,31}$/i;
export const SEASON_ID = /^([12]\d{3})-(?:(0[1-9]|1[0-2])|Q([1-4]))$/i;

/** An app's name, and its version: one to four numbers, and then perhaps SemVer's pre-release and build parts. */
export const APP_NAME = /^[a-z\d][\w.-]{0,31}$/i;
export const APP_VERSION =
  /^(?=.{1,64}$)v?\d+((\.\d+)?|(\.\d+){2,3}(-[\da-z-]+(\.[\da-z-]+)*)?(\+[\da-z-]+(\.[\da-z-]+)*)?)$/i;

export const tidyNote = (note: string): string => tidy(note).replace(/\r\n?/g, '\n');

export function flawInNote(note: string): string | undefined {
  if ([...note].length > LIMITS.noteCharacters) return `must be at most ${LIMITS.noteCharacters} characters`;
  return flawInText(note.replace(/[\n\t]/g, ' '), Number.POSITIVE_INFINITY);
}
