// Tells whether one reading of a name is rude. The rude words are the obscenity package's, which are English.
import { englishDataset, englishRecommendedTransformers, type MatchPayload, RegExpMatcher } from 'obscenity';

/** These short rude words are also syllables of names in many languages, as in Fukuda, Shitara, Asselin and Semenov. */
const SYLLABLE = /(anal|anus|arse|ass|cum|dick|dyke|fag|fuk|kike|negro|piss|rape|semen|shit|titt|turd|wank)$/;
/** A name goes on from such a syllable with a vowel or a surname's ending. An insult adds a word, as `shithead` does. */
const NAME_GOES_ON = /^([aeiou]|(mann|s[eo]n|sk[aiy])$)/;
/** These English endings start with a vowel too, and leave the word rude, as in `wanker`. */
const ENGLISH_ENDING = /^(e|ed|er|et|id|ie|iest|in|ish|it|u)[sz]?$/;
/** These start with a vowel too, and leave the word rude whatever follows them, as in `pissoff` and `shiteater`. */
const ENGLISH_WORD = /^(all$|ass|eat|ies|ing|off|ot|er(boy|face|girl|head)|(in|on)(her|him|me|side|you))/;

/** These parts of real names hold a rude word that the rules above do not excuse. They pass inside any word. */
const ORDINARY_PARTS =
  `abbos aboobak akshit analie analu angga annal anush anusk anusu arshit assmus assya bhushit chinkov cumhur cumming
  cummins danus dildora eekshit fuks georgy gevorgy goedicke gyorgy hanus ikshit kikelomo liebich nishit penistone riddick rishit tittman
  vodick`.split(/\s+/);

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const terms = { blacklistedTerms, whitelistedTerms: [...whitelistedTerms, ...ORDINARY_PARTS] };
const squeezing = new RegExpMatcher({ ...terms, ...englishRecommendedTransformers });
// Squeezing repeated letters hides the library's own words with a double letter, such as `jizz`.
const literal = new RegExpMatcher(terms);

const matchesIn = (word: string): MatchPayload[] => [
  ...squeezing.getAllMatches(word),
  ...(/(.)\1/.test(word) ? literal.getAllMatches(word) : []),
];

/** What follows the match, after any repeats of its last letter. */
const restAfter = (word: string, { endIndex }: MatchPayload): string => word.slice(endIndex).replace(/^(.)\1*/, '');

function isSyllableOfName(word: string, match: MatchPayload): boolean {
  const rest = restAfter(word, match);
  const isEnglish = ENGLISH_ENDING.test(rest) || ENGLISH_WORD.test(rest);
  return SYLLABLE.test(word.slice(0, match.endIndex + 1)) && NAME_GOES_ON.test(rest) && !isEnglish;
}

const fillsWord = (word: string, match: MatchPayload): boolean =>
  match.startIndex === 0 && /^(e?s|ers?|ing)?$/.test(restAfter(word, match));

/**
 * `spread` says that the text is several words joined up. A match must then fill them, but for an ending: `bit ches` is
 * rude, and `Josh Itkin` and `T Watson` are not.
 */
export function isRude(text: string, spread: boolean): boolean {
  // Text in another script, a number and a pair of initials are never English words.
  if (/[^ -~]|^\d+$/.test(text) || (spread && text.length < 3)) return false;
  // The library keeps two of some letters, and so misses `pooorn`.
  return [...new Set([text, text.replace(/(.)\1{2,}/g, '$1')])].some((word) =>
    matchesIn(word).some((match) => (spread ? fillsWord(word, match) : !isSyllableOfName(word, match))),
  );
}
