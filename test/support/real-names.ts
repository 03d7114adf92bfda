// The names come from @faker-js/faker (MIT licence), whose contributors gathered them for each locale.
import { allLocales } from '@faker-js/faker';
import { plainName } from '../../functions/accounts/names.ts';
import { sha256 } from '../../functions/platform/crypto.ts';

/** Every distinct first name and last name, of every locale and sex. */
export const REAL_NAMES = [
  ...new Set(
    Object.values(allLocales).flatMap(({ person }) =>
      [person?.first_name, person?.last_name].flatMap((bySex) => Object.values(bySex ?? {}).flat()),
    ),
  ),
];

/**
 * The filter's exceptions may be chosen from the tuning half only, so that the other half shows how the filter treats names
 * that it has not met. Spellings that differ only in case or accents fall in the same half.
 */
export const isForTuning = (name) => Number.parseInt(sha256(plainName(name))[0], 16) < 8;
