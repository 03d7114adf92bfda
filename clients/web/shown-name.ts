const GAMES_OWN_NAMES = /^(you|(the )?computer|nobody)$/i;
/** The braille blank and the Hangul fillers look like spaces, but are not trimmed as such. */
const BLANKS = /[\s\u2800\u3164\u115f\u1160\uffa0]+/g;

/** A player's name, kept from passing for the game's own words. */
export function shownName(player: { name: string; level?: string | undefined } | undefined): string {
  if (!player) return 'Nobody';
  const tidy = player.name.replace(BLANKS, ' ').trim();
  const asSeen = tidy
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(BLANKS, ' ')
    .trim();
  return !player.level && GAMES_OWN_NAMES.test(asSeen) ? `${tidy} (player)` : tidy;
}
