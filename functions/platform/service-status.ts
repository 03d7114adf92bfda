// What staff have set for the whole service. service/store.ts reads and writes it.

/** A stretch of maintenance. Clocks stand still from `from` until `to`, which is absent while no end is set. */
export interface StoredPause {
  readonly from: number;
  readonly to?: number | undefined;
}

export interface ServiceStatus {
  /** Oldest first. Only the last one can still be going on. */
  readonly pauses: readonly StoredPause[];
  /** What players are told during the last pause. */
  readonly message?: string | undefined;
  /** The oldest version of each app that is still served, by the app's name in lower case. */
  readonly minClient: Readonly<Record<string, string>>;
}

/** The pause that is going on, if there is one. */
export function pauseAt({ pauses }: ServiceStatus, now: number): StoredPause | undefined {
  const last = pauses.at(-1);
  return last && now < (last.to ?? Number.POSITIVE_INFINITY) ? last : undefined;
}
