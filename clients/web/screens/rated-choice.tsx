import { Select } from '../controls.tsx';
import { ratedSet, ratedSets } from '../rule-sets.ts';
import { useRemembered } from '../use-remembered.ts';

/** The choice of a rated rule set, which the home screen, the ladder and a profile share. There is no `field` for a single set. */
export function useRatedChoice() {
  const [id, choose] = useRemembered<string>('rated-rules');
  const set = ratedSet(id);
  const field = set && ratedSets().length > 1 && (
    <Select label="Rated game" options={ratedSets()} value={set.id} onChange={choose} />
  );
  return { set, field };
}
