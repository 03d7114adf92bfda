// Every change that the console makes is described in this one form, so that each gets a question, a reason and a confirmation.
import { showTime } from '../../words/time.ts';
import type { OperationId } from '../api.ts';

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly kind: 'line' | 'count' | 'time' | 'text' | 'checkbox' | 'choice';
  /** A checkbox is ticked by any value. */
  readonly initial?: string | undefined;
  /** For a choice: each option's label, by its value. */
  readonly options?: Readonly<Record<string, string>>;
}

/** What was entered, by each field's name. A checkbox that is not ticked is absent. */
export type Entered = Readonly<Record<string, string>> & { readonly reason: string };

export interface Confirmation {
  readonly done: string;
  readonly canUndo: boolean;
  readonly undo: string;
  /** A secret to pass on, which is shown only once. */
  readonly code?: string;
}

export interface Change {
  /** Decides which roles are offered the change. */
  readonly operation: OperationId;
  /** The text of the button that offers it, and of the one that confirms it. */
  readonly label: string;
  /** It names the player, if there is one. */
  readonly question: string;
  readonly effect: string;
  readonly isDrastic?: boolean;
  readonly fields?: readonly Field[];
  /** The names to put in place of ids in the confirmation. */
  readonly names?: Readonly<Record<string, string>>;
  make(entered: Entered): Promise<Confirmation>;
  readonly inverse?: () => Change;
}

const MINUTE_MS = 60_000;

/** What an undo goes back to. With no `until`, it had no end. */
export interface EarlierEnd {
  readonly until?: string | undefined;
}

/** A choice of how long something lasts. `lengths` has each option's label, by its minutes, and 0 stands for no end. */
export function lengthField(lengths: Record<number, string>, usual: number, earlier?: EarlierEnd): Field {
  const options = {
    ...lengths,
    ...(earlier?.until && { [earlier.until]: `Until ${showTime(earlier.until)}, as before` }),
  };
  const initial = earlier ? (earlier.until ?? '0') : String(usual);
  return { name: 'length', label: 'For how long', kind: 'choice', options, initial };
}

export function endOf({ length }: Entered): string | undefined {
  const minutes = Number(length);
  if (Number.isNaN(minutes)) return length;
  return minutes > 0 ? new Date(Date.now() + minutes * MINUTE_MS).toISOString() : undefined;
}
