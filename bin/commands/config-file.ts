import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { type Config, toConfig } from '../../functions/platform/config.ts';
import { parseJson } from '../../functions/platform/validation.ts';
import { warnUser } from './failure.ts';

/** Leaves room for the largest options that the schema accepts, written with indentation. */
const MOST_BYTES = 1024 * 1024;
const CHECKING = { whole: 'The file', strict: true, isLocal: true };

/** Throws at the first mistake, with its line and column. `JSON.parse` gives no place for some mistakes, such as a comment. */
function checkSyntax(text: string): void {
  function refuse(mistake: string, line: number, column: number): never {
    throw new Error(`The file is not JSON: see line ${line + 1}, column ${column + 1} (${mistake}).`);
  }

  visit(text, {
    onComment: (_offset, _length, line, column) => refuse('JSON allows no comments', line, column),
    onError(code, _offset, _length, line, column) {
      const inWords = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      refuse(inWords.toLowerCase(), line, column);
    },
  });
}

function parseFile(bytes: Buffer): unknown {
  try {
    return parseJson(bytes, CHECKING.whole);
  } catch (error) {
    // Bytes in another encoding have no lines to point at.
    if (isUtf8(bytes)) checkSyntax(new TextDecoder().decode(bytes));
    throw error;
  }
}

/** The options in the file of `serve --config`, or the defaults when there is none. */
export async function readConfig(path: string | undefined): Promise<Config> {
  if (path === undefined) return toConfig({}, CHECKING);
  const option = `--config ${JSON.stringify(path)}`;
  try {
    const bytes = await buffer(createReadStream(path, { end: MOST_BYTES }));
    if (bytes.length > MOST_BYTES) throw new Error(`The file must be at most ${MOST_BYTES} bytes.`);
    if (bytes.toString().trim() === '') warnUser(`${option} is empty, so every option has its default.`);
    return toConfig(parseFile(bytes), CHECKING);
  } catch (error) {
    throw new Error(`Cannot use ${option}: ${(error as Error).message}`);
  }
}
