// A prop may be a placeholder, such as a `CfnParameter`'s value, which CloudFormation fills in at deployment. CDK disguises
// one as an ordinary number or list, so the props' schema would refuse it in words that mean nothing to the deployer.
import { Fn, Token } from 'aws-cdk-lib';
import { Construct } from 'constructs';

/** A group of numeric props, such as `memory`, split into those that can be checked now and those that cannot. */
export function splitNumbers<Group extends object>(group: Group | undefined) {
  const later = Object.entries(group ?? {}).filter(
    ([, value]) => typeof value === 'number' && Token.isUnresolved(value),
  );
  if (later.length === 0) return { known: group, later: {} };
  return {
    known: { ...group, ...Object.fromEntries(later.map(([name]) => [name, undefined])) },
    later: Object.fromEntries(later),
  };
}

/** For a list that reaches its function joined by commas. A placeholder for the whole list becomes one for its only item. */
export const joinedIfPlaceholder = (list: readonly string[] | undefined): readonly string[] | undefined =>
  Array.isArray(list) && Token.isUnresolved(list) ? [Fn.join(',', list)] : list;

/** Throws at any placeholder but one for text or for a list of words, which reach a function as they are. */
export function refuseOtherPlaceholders(value: unknown, path: readonly string[] = []): void {
  // The event types decide which streams and filters the template has.
  const isListOfWords = Array.isArray(value) && path.join('.') !== 'events.types';
  if (typeof value === 'string' || (isListOfWords && Token.isUnresolved(value))) return;
  if (Construct.isConstruct(value)) {
    throw new Error(
      `${path.join('.')} is a construct. For a CfnParameter, pass its valueAsString, valueAsNumber or valueAsList.`,
    );
  }
  if (Token.isUnresolved(value)) {
    throw new Error(`${path.join('.')} must be known at synthesis, so it cannot be a CfnParameter or another token.`);
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [name, inner] of Object.entries(value)) refuseOtherPlaceholders(inner, [...path, name]);
}
