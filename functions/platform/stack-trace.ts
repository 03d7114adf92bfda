import { existsSync, readFileSync } from 'node:fs';
import type { SourceMap } from 'node:module';

// Node's --enable-source-maps reads every map as the function starts, which each cold start would pay for. Here a map is
// read only once an error is logged.
const maps = new Map<string, SourceMap | undefined>();

function mapOf(bundle: string): SourceMap | undefined {
  const { SourceMap } = process.getBuiltinModule('node:module');
  const file = new URL(`${bundle}.map`);
  if (!maps.has(bundle)) {
    maps.set(bundle, existsSync(file) ? new SourceMap(JSON.parse(readFileSync(file, 'utf8'))) : undefined);
  }
  return maps.get(bundle);
}

/** Rewrites each place in a minified bundle as its source file, line and column. */
export function toSourceStack(stack: string): string {
  return stack.replace(/(?<=^ +at .*)(file:\/\/\/\S+\.mjs):(\d+):(\d+)/gm, (place, bundle, line, column) => {
    const origin = mapOf(bundle)?.findOrigin(Number(line), Number(column));
    if (!origin || !('fileName' in origin)) return place;
    return `${origin.fileName.replace(/^(\.\.\/)+/, '')}:${origin.lineNumber}:${origin.columnNumber}`;
  });
}
