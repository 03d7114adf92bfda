import { createInterface, type Interface } from 'node:readline';
import { plain } from './parse.ts';

/** The player pressed Ctrl-C or typed quit, or their input ended. */
export class Stopped extends Error {}

/** Makes text from a server or another player safe to print, with no control characters that a terminal would obey. */
export const printable = (text: string): string => text.replace(/(?!\n)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');

const isQuit = (line: string): boolean => plain(line) === 'quit';

/** Accepts a choice, or any start of one, in either case. */
export function parseChoice<const T extends string>(answer: string, choices: readonly T[]): T | undefined {
  const typed = answer.normalize('NFKC').toLowerCase();
  return typed ? choices.find((choice) => choice.startsWith(typed)) : undefined;
}

/** Questions and answers, a line at a time, the same at a keyboard and through a pipe. */
export class Terminal {
  readonly #interrupted = new AbortController();
  readonly #reader: Interface;
  // Piped lines arrive before they are asked for.
  readonly #lines: string[] = [];
  readonly #isKeyboard: boolean;
  #ended = false;
  #wake = () => {};

  constructor(
    input: NodeJS.ReadableStream,
    private readonly output: NodeJS.WritableStream & { readonly columns?: number },
  ) {
    this.#isKeyboard = 'isTTY' in input && input.isTTY === true;
    this.#reader = createInterface({ input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    this.#reader.on('line', (line) => {
      // `trim` also takes off a byte-order mark.
      this.#lines.push(line.trim());
      this.#wake();
    });
    this.#reader.on('close', () => {
      this.#ended = true;
      this.#wake();
    });
  }

  /** How many characters fit on a line. A pipe has no width, so it gets the usual 80. */
  get width(): number {
    return this.output.columns || 80;
  }

  /** Aborts on Ctrl-C, and on `quit` during a wait. */
  get interrupted(): AbortSignal {
    return this.#interrupted.signal;
  }

  readonly interrupt = (): void => {
    this.#interrupted.abort();
    this.#wake();
  };

  say(...lines: string[]): void {
    this.output.write(lines.map((line) => `${printable(line)}\n`).join(''));
  }

  /** Asks until `parse` makes something of the answer. Aborting `withdrawn` throws its reason, and uses up no line. */
  async ask<T>(
    question: string,
    parse: (answer: string) => T | undefined,
    hint?: string,
    withdrawn?: AbortSignal,
  ): Promise<T> {
    for (;;) {
      this.say(question);
      const line = await this.#nextLine(withdrawn);
      if (isQuit(line)) throw new Stopped();
      // Node puts this character in place of bytes that are not UTF-8.
      const isGarbled = line.includes('\ufffd');
      const value = isGarbled ? undefined : parse(line);
      if (value !== undefined) return value;
      if (isGarbled) this.say('That input is not UTF-8. Set your terminal, or save your file, to UTF-8.');
      else if (hint) this.say(hint);
    }
  }

  choose<const T extends string>(question: string, choices: readonly T[], withdrawn?: AbortSignal): Promise<T> {
    return this.ask(question, (answer) => parseChoice(answer, choices), undefined, withdrawn);
  }

  async confirm(question: string, withdrawn?: AbortSignal): Promise<boolean> {
    return (await this.choose(`${question} (y/n)`, ['yes', 'no'], withdrawn)) === 'yes';
  }

  /**
   * Prints why the player must wait, and listens for `quit` meanwhile. From a pipe, `quit` counts only as the very next
   * line.
   */
  beginWait(why: string): void {
    this.say(why);
    this.#wake = () => {
      if ((this.#isKeyboard ? this.#lines : this.#lines.slice(0, 1)).some(isQuit)) this.#interrupted.abort();
    };
    this.#wake();
  }

  /** What was typed while the player had to wait must not be taken for a shot. */
  dropTypeAhead(): void {
    if (this.#isKeyboard) this.#lines.length = 0;
  }

  close(): void {
    this.#reader.close();
  }

  async #nextLine(withdrawn?: AbortSignal): Promise<string> {
    withdrawn?.addEventListener('abort', () => this.#wake(), { once: true });
    for (;;) {
      if (this.interrupted.aborted) throw new Stopped();
      withdrawn?.throwIfAborted();
      const line = this.#lines.shift();
      if (line !== undefined) return line;
      if (this.#ended) throw new Stopped();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}
