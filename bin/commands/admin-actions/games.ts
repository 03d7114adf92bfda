// Reading, making and voiding games.
import { toJson } from '../usage.ts';
import {
  type Actions,
  changing,
  columns,
  describePage,
  PAGING,
  RATED_SET,
  REASON,
  type Result,
  reading,
} from './action.ts';

type Game = Result<'getGame'>;

const namesIn = ({ players }: Game): string[] => players.map(({ name }) => (name ? JSON.stringify(name) : 'nobody'));

function describeGame(game: Game): string {
  const { id, createdAt, mode, rated, status, endedBy, winner, voided, tag } = game;
  const names = namesIn(game);
  return columns(
    id,
    createdAt,
    rated ? 'rated duel' : mode,
    names.join(' v '),
    winner === undefined ? (endedBy ?? status) : `won by ${names[winner]} (${endedBy})`,
    voided && '(voided)',
    tag !== undefined && `tag ${JSON.stringify(tag)}`,
  );
}

const describeRating = ({ gameId, endedAt, rating, change, voided }: Result<'listRatings'>['items'][number]): string =>
  columns(gameId, endedAt, `${rating} (${change < 0 ? '' : '+'}${change})`, voided && '(voided)');

export const GAME_ACTIONS: Actions = {
  'games <player>': {
    description: "List a player's games, newest first",
    options: PAGING,
    prepare: ({ id, limit, cursor }) =>
      reading((admin) => admin.listGames({ id, limit, cursor }), describePage(describeGame, 'No games.')),
  },
  'ratings <player>': {
    description: "List a player's rating after each rated duel, newest first",
    options: { ...RATED_SET, ...PAGING },
    prepare: ({ id, ruleSet, limit, cursor }) =>
      reading(
        (admin) => admin.listRatings({ id, ruleSet, limit, cursor }),
        describePage(describeRating, 'No rated duels.'),
      ),
  },
  'game <game>': {
    description: 'Show a game. With --json, it has every shot',
    prepare: ({ id }) => reading((admin) => admin.getGame({ id }), describeGame),
  },
  'void <game>': {
    description: "Take a duel's result off both players' ratings and records",
    options: REASON,
    question: async (admin, { id }) => `Void the duel ${namesIn(await admin.getGame({ id })).join(' v ')}?`,
    prepare: ({ id, reason }) => changing((admin) => admin.voidGame({ id, reason })),
  },
  'match <player> <opponent>': {
    description: 'Put two players in a duel',
    options: {
      '--rule-set <id>': "One of the server's sets (default: classic)",
      '--rules <json>': 'In place of --rule-set',
      '--rated': 'Play for ratings',
      '--slow': 'Give each turn 3 days, not 60 seconds',
      '--tag <text>': 'Your own name for the match',
      '--key <text>': 'An idempotency key, which makes the command safe to repeat',
      ...REASON,
    },
    prepare({ args, ruleSet, rules: json, rated, slow, tag, key, reason }) {
      // The operation checks the rules.
      const rules = json === undefined ? undefined : (toJson('--rules', json) as object);
      const match = { playerIds: [...args], ruleSet, rules, rated, live: slow && false, tag, reason };
      return changing((admin) => admin.createMatch(match, { idempotencyKey: key }));
    },
  },
};
