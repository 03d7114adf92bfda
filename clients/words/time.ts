export function describeTimeLeft(seconds: number): string {
  const hours = Math.round(seconds / 3600);
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  return hours >= 2 ? `${hours} hours` : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const secondsUntil = (deadline: string, now: number): number =>
  Math.max(0, Math.round((Date.parse(deadline) - now) / 1000));
