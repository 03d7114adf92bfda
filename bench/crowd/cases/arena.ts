import { type Case, figure, isLevel, type Row } from '../case.ts';
import { type ArenaCrowd, type ArenaResult, runArena } from '../rig/arena.ts';

const LONGEST_MEDIAN_WAIT_MS = 5_000;

function describe(result: ArenaResult): string {
  const { counted, late, aborted, wrongStandings, doubleSeats, callsEach, medianWaitMs, faults, errors } = result;
  return [
    `${figure(counted)} games counted, ${late} late and ${aborted} aborted`,
    `${figure(faults)} faults`,
    `errors that reached a player: ${JSON.stringify(errors)}`,
    `${wrongStandings} wrong in the standings`,
    `${doubleSeats} in two games`,
    `${figure(callsEach)} calls a game`,
    `median wait ${figure(medianWaitMs / 1000, 1)} s`,
  ].join(', ');
}

export const arena: Case<ArenaCrowd, ArenaResult> = {
  name: 'arena',
  clock: 'virtual',
  limitMs: 1_800_000,
  measure: runArena,
  async rows(trials, quick) {
    const [sizes, minutes] = quick ? [[20, 40], 10] : [[100, 1_000], 60];
    const results = await Promise.all(sizes.map((players) => trials.run('main', { players, minutes })));
    return results.map(
      (result, at): Row => ({
        title: `an arena of ${figure(sizes[at]!)} players, for ${minutes} minutes`,
        release: 'has no arenas',
        main: describe(result),
        target: `exact standings, one game at a time, median wait under 5 s${at > 0 ? ', level' : ''}`,
        isMet:
          result.wrongStandings + result.doubleSeats === 0 &&
          result.medianWaitMs < LONGEST_MEDIAN_WAIT_MS &&
          isLevel([results[0]!.callsEach, result.callsEach]),
      }),
    );
  },
};
