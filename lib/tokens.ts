// A prop may be a CDK token, such as a `CfnParameter`'s value, which CloudFormation fills in at deployment. The CDK encodes
// a token as an ordinary string, number or list.
import { Token } from 'aws-cdk-lib';
import { Construct } from 'constructs';

/** A token for a whole list is encoded as a list of one marker string. */
const isListMarker = (value: unknown): boolean =>
  typeof value === 'string' && !Token.isUnresolved(value) && Token.isUnresolved([value]);

/** Also true for the marker inside a list token, because the schema checks a list item by item. */
export const isToken = (value: unknown): boolean => Token.isUnresolved(value) || isListMarker(value);

/** Throws at the tokens that cannot reach a function, which the schema would refuse in misleading words. */
export function refuseUnusableTokens(value: unknown, path: readonly string[] = []): void {
  const name = path.join('.');
  if (isListMarker(value)) {
    throw new Error(`${name} is taken from a token for a list. Pass that list whole, or pick an item with Fn.select.`);
  }
  if (typeof value !== 'object' || value === null) return;
  if (Construct.isConstruct(value)) {
    throw new Error(
      `${name} is a construct. For a CfnParameter, pass its valueAsString, valueAsNumber or valueAsList.`,
    );
  }
  if (Token.isUnresolved(value)) {
    // The event types decide which streams and filters the template has.
    if (Array.isArray(value) && name !== 'events.types') return;
    throw new Error(`${name} must be known at synthesis, so it cannot be a CfnParameter or another token.`);
  }
  for (const [key, inner] of Object.entries(value)) refuseUnusableTokens(inner, [...path, key]);
}
