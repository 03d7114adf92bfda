import { describe, expect, it } from 'vitest';
import { createNameFilter } from '../../functions/accounts/name-filter.ts';

const RUDE = 'holds a word that is not allowed';
const RESERVED = 'is reserved';
const LINK = 'must not hold a link';

function check(options, cases) {
  const filter = createNameFilter({ blocked: [], allowed: [], ...options });
  const rows = cases.flatMap(([title, reason, ...names]) => names.map((name) => [title, name, reason]));
  it.each(rows)('%s: %s', (_title, name, reason) => expect(filter(name)).toBe(reason));
}

describe('rude words', () => {
  check({}, [
    ['plain', RUDE, 'fuck', 'SHIT', 'Captain Asshole', 'xxfuckxx', 'BigAss', 'ass1', 'big_ass', 'jizz'],
    ['spread out', RUDE, 'F u.c-k', 's h i t head', 'Fu ck', 'bit ches', 'Mr a_s_s', 's h 1 t'],
    ['repeated letters', RUDE, 'fuuuuck', 'sshhiitt', 'pooorn', 'asssss'],
    ['invisible characters and marks', RUDE, 'sh\u200bit', 's\u0336h\u0336i\u0336t\u0336', 'fück'],
    ['leetspeak', RUDE, 'sh1thead', '$h!t', 'a55', '@$$', 's1ut', '5h17', '8itch', 'fa9'],
    ['look-alikes', RUDE, 'shіt', 'СОСК', 'ΡΕΝΙS', 'ｓｈｉｔ', '𝐬𝐡𝐢𝐭', 'ꜱʜɪᴛ', '🅢🅗🅘🅣'],
    [
      'a syllable with another word',
      RUDE,
      'shithead',
      'dickface',
      'asskicker',
      'cumshot',
      'bullshit',
      'fukyou',
      'shitskin',
    ],
    [
      'a syllable with an English ending',
      RUDE,
      'wanker',
      'shitty',
      'shite',
      'titties',
      'fukin',
      'raped',
      'faggot',
      'fuku',
    ],
    [
      'a syllable with a word that starts with a vowel',
      RUDE,
      'pissoff',
      'shiteater',
      'faggotry',
      'shittingduck',
      'cumonme',
    ],
    ['a word that is no syllable of a name', RUDE, 'fuckuda', 'bitchara', 'cuntali'],
    [
      'beside an ordinary name',
      RUDE,
      'Van Dyke dyke',
      'Cummingsfuck',
      'Fukuda shit',
      'FukUda',
      'ShitIdiot',
      'shit idiot',
      'shit山田',
    ],
  ]);
});

describe('reserved names', () => {
  check({}, [
    ['plain', RESERVED, 'Admin', 'Administrator', 'Moderator', 'Support', 'System', 'Computer', 'Opponent'],
    ['of two words', RESERVED, 'Deleted player', 'deleted_player'],
    ['with digits or symbols', RESERVED, 'Admin 1', 'Admin1', 'Adm1n007', '[Admin]', 'Admin!'],
    ['disguised', RESERVED, 'A d.m-i n', '4dm1n', 'Aaadmin', 'Аdmіn', 'ЅУЅТЕМ', 'Ａｄｍｉｎ', 'Admln'],
    ['only contained', undefined, 'Badminton', 'Computer Geek', 'Life Support'],
  ]);
});

describe('links', () => {
  check({}, [
    [
      'plain',
      LINK,
      'https://a.b',
      'www.example',
      'example.com',
      'discord.gg/x',
      'Go to t.me/x',
      'example.io',
      'a.shop',
    ],
    ['disguised', LINK, 'example．com', 'example。com', 'EXAMPLE.CОM', 'example.\u200bcom', 'пример.рф'],
    ['other dots', undefined, 'J.R.R.', 'St. John', 'Mr.Smith', 'Dr.No', 'A.I.', 'J.De Vries', 'Mr.Link', 'Jo.Combs'],
  ]);
});

describe('ordinary names', () => {
  check({}, [
    ['places', undefined, 'Scunthorpe', 'Penistone', 'Sussex'],
    ['given names', undefined, 'Cassandra', 'Analia', 'Kshitij', 'Titus', 'György', 'Ngọc Bích', 'Poornima'],
    ['surnames', undefined, 'Dickens', 'Hancock', 'Yamashita', 'Cummings', 'Jedlička', 'Van Dyke', 'Fu'],
    [
      'a rude syllable and a vowel',
      undefined,
      'Fukuda',
      'FUKUSHIMA',
      'fukui',
      'Shitara',
      'Asselin',
      'Anali',
      'Semenov',
    ],
    [
      'the same in other languages',
      undefined,
      'Fagerlund',
      'Pissarro',
      'Turdiev',
      'Titterington',
      'Cumali',
      'Dickinson',
    ],
    ["a rude syllable and a surname's ending", undefined, 'Dickson', 'Dickmann', 'Dicksen'],
    ['a rude syllable at the end', undefined, 'Dikshit', 'Harshit', 'Rakshit', 'Riddick'],
    ['rude only across a space', undefined, 'Josh Itkin', 'T Watson', 'Ana Lopez', 'Ana L.', 'J.F.K.'],
    ['with numbers', undefined, 'Josh17', 'Diana1', 'Player 455'],
    ['other scripts', undefined, 'Гліб', 'Анастасия', 'Τίτος', 'محمد', 'שרה', '山田太郎', 'क्षितिज', '🚢⚓', '🇦🇸🇸🇪'],
  ]);
});

describe('blocked', () => {
  check(
    { blocked: ['kraken', 'Davy Jones', 'дурак', 'βλάκας', '笨蛋', 'バカ', 'कमीना', 'scheiße', '1488', '', '.*'] },
    [
      ['as a word', RUDE, 'The Kraken', 'TheKraken', 'kraken99', 'davyjones', 'SCHEISSE', 'Bob1488'],
      ['disguised', RUDE, 'k r.4-k 3 n', 'kraaaken', 'krаkеn', 'ДУРАК', 'дypaк', 'д у р @ к', 'ΒΛΑΚΑΣ'],
      ['in other scripts', RUDE, '我是笨蛋啊', '笨 蛋', 'ﾊﾞｶ', 'कमीना'],
      ['inside a longer word', undefined, 'Krakenberg', 'Дураков'],
      ['with other marks that spell', undefined, 'ハカ', 'कमान'],
      ['not by an entry without letters', undefined, 'Alice', '!'],
    ],
  );
});

describe('allowed', () => {
  check({ blocked: ['kraken'], allowed: ['Dick', 'Admin', 'example.com', 'Kraken Lee', 'Geek', ''] }, [
    ['in spite of each rule', undefined, 'Moby DICK', 'Dick99', 'Admin', 'Admin 1', 'example.com', 'Kraken Lee'],
    ['without making the rest reserved', undefined, 'Computer Geek'],
    ['not beside a rude word', RUDE, 'Dick Shit', 'Dick s h i t', 'Kraken Lee kraken'],
    ['not disguised, in part or inside a word', RUDE, 'D1ck', 'Kraken', 'Dickhead'],
    ['not as part of another link', LINK, 'example.com.example.net'],
  ]);
});
