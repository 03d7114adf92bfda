import { openArena } from './arenas.ts';
import { befriend } from './friends.ts';
import { playOut } from './play.ts';
import { beat } from './ratings.ts';

/**
 * Makes a player whom every operation can act on. `steps` holds an input for each operation, in an order in which all of them
 * succeed, so a new operation must be added here.
 */
export async function setStaffScene({ signUp, staff }) {
  const [player, rival] = [await signUp('Rude'), await signUp('Polite')];
  const { id } = player;
  await playOut(player);
  const duel = await beat(player, rival);
  const report = await rival.ok('POST', '/v1/reports', { playerId: id, reason: 'cheating', gameId: duel.id });
  await befriend(player, rival);
  const arena = await openArena(staff.perform, duel.createdAt);
  const item = { id, key: 'server.skin' };
  const steps = {
    findPlayers: { name: 'rud' },
    getPlayer: { id },
    listGames: { id },
    listRatings: { id },
    listFriends: { id },
    listSeasons: {},
    listRuleSets: {},
    getLadder: { season: 'current' },
    listArenas: {},
    getArena: { id: arena.id },
    getArenaStandings: { id: arena.id },
    cancelArena: { id: arena.id },
    createArena: { name: 'Final', ruleSet: 'quick', startsAt: duel.createdAt, minutes: 5 },
    getGame: { id: duel.id },
    listReports: {},
    getStats: {},
    getService: {},
    resolveReport: { id: report.id },
    voidGame: { id: duel.id },
    createMatch: { playerIds: [id, rival.id], tag: 'final' },
    putData: { ...item, value: 'gold', public: true },
    getData: item,
    listData: { id },
    deleteData: item,
    renamePlayer: { id, name: 'Sailor' },
    banFromLeaderboards: { id },
    liftLeaderboardBan: { id, restoreScores: true },
    removeScore: { id },
    suspendPlayer: { id },
    liftSuspension: { id, restoreScores: true },
    createLinkCode: { id },
    endSessions: { id },
    putService: { minClient: { ios: '1.2' } },
    deletePlayer: { id },
    listAudit: { playerId: id },
  };
  return { player, rival, duel, report, steps };
}
