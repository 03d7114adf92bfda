import type { ShownService } from '../contract/service.ts';

/** The service's status, for a person to read. */
export function describeStatus({ maintenance, minClient }: ShownService): string {
  const state = maintenance ? `on until ${maintenance.until ?? 'you end it'}` : 'off';
  const minimums = Object.entries(minClient).map(([name, version]) => `${name} ${version}`);
  const apps =
    minimums.length > 0
      ? `The oldest apps served are ${minimums.join(', ')}.`
      : 'Every version of every app is served.';
  return `Maintenance is ${state}. ${apps}`;
}
