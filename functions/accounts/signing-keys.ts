// jose's own remote key set starts no cooldown after a failed fetch, and does not fall back on the keys that it has.
import { createLocalJWKSet, errors, type JWTVerifyGetKey } from 'jose';
import { Problem } from '../contract/problems.ts';
import type { Provider } from '../platform/config.ts';
import type { Context } from '../platform/services.ts';
import { DAY, MINUTE, SECOND } from '../platform/time.ts';
import { fetchKeys } from './discovery.ts';

/** The least time between two fetches, whatever tokens are sent. */
const COOLDOWN_MS = 10 * SECOND;
const FRESH_MS = 10 * MINUTE;
/** How long the last keys are still used while the issuer cannot be reached. */
const USABLE_MS = DAY;

/** One provider's public keys, as this instance last fetched them. */
export class SigningKeys {
  #keys: JWTVerifyGetKey | undefined;
  #fetchedAt = Number.NEGATIVE_INFINITY;
  #triedAt = Number.NEGATIVE_INFINITY;
  /** The latest try. It resolves to why it failed, if it did. */
  #fetching: Promise<unknown> = Promise.resolve();

  constructor(private readonly provider: Provider) {}

  /** For `jwtVerify`. Throws `unavailable` if the token's key is unknown and the issuer cannot be asked. */
  finder({ now }: Context): JWTVerifyGetKey {
    const find = async (...token: Parameters<JWTVerifyGetKey>) => {
      if (!this.#keys || now() - this.#fetchedAt > USABLE_MS) throw new errors.JWKSNoMatchingKey();
      return this.#keys(...token);
    };
    return async (...token) => {
      if (now() - this.#fetchedAt > FRESH_MS) await this.#refresh(now());
      return find(...token).catch(async (error) => {
        if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
        const cause = await this.#refresh(now());
        if (cause)
          throw new Problem('unavailable', "The identity provider's keys cannot be fetched. Try again soon.", {
            cause,
          });
        return find(...token);
      });
    };
  }

  #refresh(now: number): Promise<unknown> {
    if (now - this.#triedAt >= COOLDOWN_MS) {
      this.#triedAt = now;
      this.#fetching = this.#fetch(now).catch((error) => error);
    }
    return this.#fetching;
  }

  async #fetch(now: number): Promise<void> {
    this.#keys = createLocalJWKSet(await fetchKeys(this.provider));
    this.#fetchedAt = now;
  }
}
