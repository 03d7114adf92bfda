const GAMES_OWN_NAMES = /^(you|(the )?computer|nobody)$/i;

/** A player's name, kept from passing for the game's own words. A braille blank looks like a space, but is not trimmed as one. */
export function shownName({ name, level }: { name: string; level?: string | undefined }): string {
  const tidy = name.replace(/[\s\u2800]+/g, ' ').trim();
  return !level && GAMES_OWN_NAMES.test(tidy.normalize('NFKC')) ? `${tidy} (player)` : tidy;
}
