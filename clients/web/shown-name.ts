const GAMES_OWN_NAMES = /^(you|(the )?computer|nobody)$/i;

/** A player's name, kept from passing for the game's own words. A braille blank looks like a space, but is not trimmed as one. */
export function shownName(player: { name: string; level?: string | undefined } | undefined): string {
  if (!player) return 'Nobody';
  const tidy = player.name.replace(/[\s\u2800]+/g, ' ').trim();
  return !player.level && GAMES_OWN_NAMES.test(tidy.normalize('NFKC')) ? `${tidy} (player)` : tidy;
}
