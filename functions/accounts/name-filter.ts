import { plain, readingsOf, runsOf, type Span, spelling, withoutTwins } from './name-readings.ts';
import { isRude } from './name-rudeness.ts';

const list = (entries: string): string[] => entries.split(/,\s*/);

const RESERVED = list(`admin, administrator, moderator, support, system, staff, official, computer, cpu,
  opponent, deleted, deleted player, deleted user`);
/** Ordinary names that the library takes for rude. They pass as whole words, like the deployer's `allowed`. */
const ORDINARY = list('ana l, bich, fu, van dyke');

const LINK_SIGNS = [
  /[a-z]:\/\/|\bwww\.|\d{1,3}(\.\d{1,3}){3}/,
  /\S\.[a-z]{2,3}\/|\S\.(com|net|org|pф)(?![a-z])/,
  // Only well-known endings, and not after a title or an initial: `Dr.No` and `J.De Vries` look like addresses too.
  /[a-z\d]{2}(?<!\b(mr|mrs|ms|dr|st))\.(app|biz|ca|cc|cn|co|de|dev|eu|fr|gg|info|io|ly|me|ru|tk|tv|uk|us|xyz)\b/,
  /\S\.(club|link|live|online|shop|site|store|top|xxx)\b(?<!\b(mr|mrs|ms|dr|st)\.\w+)/,
];
const LINK = new RegExp(String.raw`\S*(?:${LINK_SIGNS.map((sign) => sign.source).join('|')})\S*`, 'gi');

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Matches a reading that is one of the entries, with any letter repeated. */
function anyOf(entries: readonly string[]): RegExp {
  const patterns = entries.map((entry) =>
    spelling(plain(entry))
      .replace(/[^\p{L}\p{M}\d@$]/gu, '')
      .replace(/(\D)\1*/gu, (same, char: string) => `${escaped(char)}{${[...same].length},}`),
  );
  return new RegExp(`^(?:${patterns.join('|')})$`, 'u');
}

const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map((match) => ({ start: match.index, end: match.index + match[0].length }));

/** The filter gives why a name is refused, as a clause to follow the word "name", or undefined if it passes. */
export function createNameFilter(options: {
  readonly blocked: readonly string[];
  readonly allowed: readonly string[];
}): (name: string) => string | undefined {
  const reserved = anyOf(RESERVED);
  const blocked = anyOf(options.blocked);
  const allowed = [...ORDINARY, ...options.allowed].map(
    (entry) => new RegExp(String.raw`(?<!\p{L})${escaped(plain(entry).trim())}(?!\p{L})`, 'giu'),
  );

  return (given) => {
    const name = plain(given);
    // Allowed words excuse only what lies wholly inside them. Cutting them out would let `Fu ck` through.
    const excused = allowed.flatMap((pattern) => spansOf(name, pattern));
    const counts = ({ start, end }: Span): boolean => !excused.some((span) => span.start <= start && end <= span.end);
    const standsAlone = ({ start, end }: Span): boolean => !/\p{L}/u.test(name.slice(0, start) + name.slice(end));

    if (spansOf(withoutTwins(name), LINK).some(counts)) return 'must not hold a link';
    const runs = runsOf(name).filter(counts);
    if (runs.some((run) => standsAlone(run) && readingsOf(run.text).some((text) => reserved.test(text)))) {
      return 'is reserved';
    }
    const refused = runs.some((run) =>
      readingsOf(run.text).some((text) => blocked.test(text) || isRude(text, run.spread)),
    );
    return refused ? 'holds a word that is not allowed' : undefined;
  };
}
