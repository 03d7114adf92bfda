// Lambda refuses an environment of more than 4 KB, but only in the middle of a deployment. This check finds one at synthesis.
import { Annotations, CfnElement, CfnParameter, Stack } from 'aws-cdk-lib';
import { CfnTable } from 'aws-cdk-lib/aws-dynamodb';
import type { CfnFunction, Function as LambdaHandler } from 'aws-cdk-lib/aws-lambda';
import type { DeferredValue } from '../functions/platform/deployed-config.ts';

const MAX_BYTES = 4_096;
/** What a value counts for when synthesis cannot know its length: at the least, and for an ordinary value. */
const UNKNOWN_BYTES = { least: 1, likely: 64 };
/** Enough for a region or a URL suffix. */
const PSEUDO_PARAMETER_BYTES = 16;
/** Lambda measures the environment as JSON, where each variable has four quotes, a colon and a comma. */
const PUNCTUATION_BYTES = 6;
/** CloudFormation names a table `<stack>-<logical id>-<13 random characters>`. */
const TABLE_SUFFIX_BYTES = 15;

/** A value as it stands in the template. */
type Resolved = string | { readonly Ref?: string; readonly 'Fn::Join'?: [string, Resolved | Resolved[]] };

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function estimateReference(stack: Stack, id: string, unknownBytes: number): number {
  if (id.startsWith('AWS::')) return PSEUDO_PARAMETER_BYTES;
  const target = stack.node
    .findAll()
    .find((it) => CfnElement.isCfnElement(it) && it.stack === stack && stack.resolve(it.logicalId) === id);
  if (target instanceof CfnTable) return stack.stackName.length + id.length + TABLE_SUFFIX_BYTES;
  if (target instanceof CfnParameter && target.default !== undefined) return Buffer.byteLength(String(target.default));
  return unknownBytes;
}

/** Estimates the bytes that a value will have once CloudFormation has filled it in. */
function estimate(stack: Stack, value: Resolved, unknownBytes: number): number {
  if (typeof value === 'string') return Buffer.byteLength(JSON.stringify(value)) - '""'.length;
  if (value.Ref) return estimateReference(stack, value.Ref, unknownBytes);
  if (!value['Fn::Join']) return unknownBytes;
  const [separator, list] = value['Fn::Join'];
  const parts = [list].flat();
  const bytesOf = (part: Resolved) => estimate(stack, part, unknownBytes);
  return sum(parts.map(bytesOf)) + (parts.length - 1) * bytesOf(separator);
}

function findOverflow(handler: LambdaHandler, deferred: readonly DeferredValue[], unknownBytes: number): string[] {
  const stack = Stack.of(handler);
  const { environment } = handler.node.defaultChild as CfnFunction;
  const variables: Record<string, Resolved> = stack.resolve(environment)?.variables ?? {};
  const bytesByCause = new Map<string, number>();
  for (const [name, value] of Object.entries(variables)) {
    const option = deferred.find(({ variable }) => variable === name)?.path[0];
    const cause = option ? `the tokens in ${option}` : `the variable ${name}`;
    const bytes = name.length + estimate(stack, value, unknownBytes) + PUNCTUATION_BYTES;
    bytesByCause.set(cause, (bytesByCause.get(cause) ?? 0) + bytes);
  }
  const total = sum([...bytesByCause.values()]);
  if (total <= MAX_BYTES) return [];
  const [cause, bytes] = [...bytesByCause].reduce((a, b) => (a[1] >= b[1] ? a : b));
  return [
    `This function's environment would take about ${total} bytes, and Lambda allows ${MAX_BYTES}. ` +
      `The largest part is ${cause}, at about ${bytes} bytes. An option that is a token, such as a CfnParameter's value, ` +
      'goes in the environment. An option that is a plain value takes no room there.',
  ];
}

/**
 * Refuses an environment that cannot fit, and warns of one that fits only if its unknown values are short. The check runs at
 * the end of synthesis, so it also counts the variables that the app adds to the function.
 */
export function limitEnvironment(handler: LambdaHandler, deferred: readonly DeferredValue[]): void {
  function validate(): string[] {
    for (const overflow of findOverflow(handler, deferred, UNKNOWN_BYTES.likely)) {
      const warning = `${overflow} This estimate counts each value that is unknown until deployment as ${UNKNOWN_BYTES.likely} bytes.`;
      Annotations.of(handler).addWarningV2('battleship-backend:environmentSize', warning);
    }
    return findOverflow(handler, deferred, UNKNOWN_BYTES.least);
  }
  handler.node.addValidation({ validate });
}
