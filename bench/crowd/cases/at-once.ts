import { type Case, figure, isLevel, type Row } from '../case.ts';
import { type Burst, type BurstResult, burst } from '../rig/burst.ts';

const MOST_CALLS = 20;
/** On the real clock one process computes for the whole crowd, so the cut-off is the SDK's own timeout. */
const CUT_OFF_MS = { virtual: 5_000, real: 15_000 };

function describe(result: BurstResult, cutOffMs: number): string {
  const { paired, seatedTwice, callsEach, serverErrors, medianWaitMs, cutOff } = result;
  const wait = medianWaitMs === Infinity ? `over ${cutOffMs / 1000}` : figure(medianWaitMs / 1000, 1);
  return [
    ...(cutOff ? [`cut off at ${cutOffMs / 1000} s with ${cutOff} waiting`] : []),
    `${paired} paired`,
    `${seatedTwice} seated twice`,
    `${figure(callsEach, 1)} calls each`,
    `${figure(serverErrors)} answers of 5xx`,
    `median wait ${wait} s`,
  ].join(', ');
}

export const atOnce: Case<Burst, BurstResult> = {
  name: 'at-once',
  clock: 'virtual',
  measure: burst,
  async rows(trials, quick) {
    const cutOffMs = quick ? 2_000 : CUT_OFF_MS[trials.clock];
    const rows: Row[] = [];
    const costs: number[] = [];
    for (const players of quick ? [20, 40] : [50, 200, 500]) {
      const [release, main] = await trials.both({ players, cutOffMs });
      costs.push(main.callsEach);
      const isSound = main.paired === players && main.seatedTwice === 0 && main.serverErrors === 0;
      rows.push({
        title: `${players} at once, through the SDK`,
        release: describe(release, cutOffMs),
        main: describe(main, cutOffMs),
        target: `all paired once, no 5xx, at most ${MOST_CALLS} calls each${rows.length > 0 ? ', level' : ''}`,
        isMet: isSound && main.callsEach <= MOST_CALLS && isLevel([costs[0]!, main.callsEach]),
      });
    }
    return rows;
  },
};
