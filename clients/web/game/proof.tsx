import { type Game, type Proof, verify } from '../../sdk/index.ts';
import { describeCoverage } from '../../words/endings.ts';
import { useLoaded } from '../loading.ts';
import { client } from '../server.ts';
import { recall } from '../storage.ts';

/** An earlier release kept a game's commitment alone, under a key of its own. */
async function check(game: Game): Promise<Proof> {
  const [proof, kept] = [await client.verify(game), recall<string>(`commitment:${game.id}`)];
  if (!proof.ok || !kept || proof.coverage === 'whole') return proof;
  const verdict = verify(game, kept);
  return verdict.ok ? { ok: true, coverage: 'partial' } : verdict;
}

/** Undefined until the game has revealed a fleet. */
export const useProof = (game: Game): Proof | undefined =>
  useLoaded(`${game.id} ${game.salt}`, async () => (game.salt ? check(game) : undefined)).result?.value;

export function ProofBadge({ proof, onPress }: { proof: Proof; onPress: () => void }) {
  if (proof.ok && proof.coverage === 'none') return null;
  return (
    <button type="button" class={proof.ok ? 'tag good' : 'tag urgent'} onClick={onPress}>
      {proof.ok ? 'Verified' : 'Not verified'}
    </button>
  );
}

export function ProofDetails({ game, proof }: { game: Game; proof: Proof }) {
  return (
    <details class={proof.ok ? 'proof' : 'proof failed'}>
      <summary>
        {proof.ok
          ? describeCoverage(proof.coverage, 'browser')
          : 'This game did not verify: what the server said does not fit its fleet.'}
      </summary>
      <dl>
        <dt>Commitment: the SHA-256 of the salt and the fleet</dt>
        <dd>{game.commitment}</dd>
        <dt>Salt, revealed at the end</dt>
        <dd>{game.salt}</dd>
      </dl>
    </details>
  );
}
