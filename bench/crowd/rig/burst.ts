import { median } from '../../support/stats.ts';
import { sleep } from '../../support/virtual-clock.ts';
import { type Answer, askForAnyone, checkPairing, type Pairing } from './pairing.ts';
import { prepare, signUp } from './players.ts';
import type { Rig } from './rig.ts';

export interface Burst {
  readonly players: number;
  /** Default: the SDK's. */
  readonly retries?: number;
  readonly cutOffMs: number;
}

export interface BurstResult extends Pairing {
  /** Players who were still waiting at the cut-off. */
  readonly cutOff: number;
  readonly callsEach: number;
  readonly serverErrors: number;
  /** The median wait for an answer or a final refusal. It is infinite if most players were cut off. */
  readonly medianWaitMs: number;
}

/** Everyone asks for `anyone` in the same instant. */
export async function burst(rig: Rig, { players, retries, cutOffMs }: Burst): Promise<BurstResult> {
  const crowd = await prepare(rig, players, signUp);
  const backend = await rig.start({ callers: players });
  void backend.keepFollowing();

  const answers: Answer[] = [];
  const asking = crowd.map(async (player) => {
    answers.push(await askForAnyone(backend, player, { retries }));
    rig.progress(`${players} asking`, answers.length, players);
  });
  await Promise.race([Promise.all(asking).then(() => backend.server.follow?.()), sleep(cutOffMs)]);
  // Holds the tables still for the check.
  backend.link.intercept = async () => 'hang';

  const inTime = [...answers];
  const cutOff = players - inTime.length;
  return {
    cutOff,
    callsEach: backend.link.calls / players,
    serverErrors: backend.serverErrors,
    medianWaitMs: median([...inTime.map(({ waitMs }) => waitMs), ...Array<number>(cutOff).fill(Infinity)]),
    ...(await checkPairing(rig.store, inTime)),
  };
}
