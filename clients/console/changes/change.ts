// Every change that the console makes is described in this one form, so that each gets a question, a reason and a confirmation.
import type { OperationId } from '../api.ts';

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly kind: 'line' | 'text' | 'checkbox' | 'choice';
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
  readonly undo?: () => Change;
}

/** A choice of how long something lasts. `lengths` has each option's label, by its minutes, and 0 stands for no end. */
export const lengthField = (label: string, lengths: Record<number, string>, initial: number): Field => ({
  name: 'minutes',
  label,
  kind: 'choice',
  options: lengths,
  initial: String(initial),
});

export const endOf = ({ minutes }: Entered): string | undefined =>
  Number(minutes) ? new Date(Date.now() + Number(minutes) * 60_000).toISOString() : undefined;
