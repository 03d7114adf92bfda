import { CfnWebACL } from 'aws-cdk-lib/aws-wafv2';
import type { Construct } from 'constructs';

/** A school or a mobile network puts many players behind one address, so this only stops a flood. */
const REQUESTS_IN_5_MINUTES = 20_000;

/**
 * These core rules would refuse honest players, so they only count. An ID token or a data item can be over 8 KB, a player's data
 * and reports can hold any text, and a game engine may send no User-Agent.
 */
const COUNT_ONLY = [
  'SizeRestrictions_BODY',
  'CrossSiteScripting_BODY',
  'GenericLFI_BODY',
  'GenericRFI_BODY',
  'RestrictedExtensions_URIPATH',
  'NoUserAgent_HEADER',
];

/** A sampled request would show the player's token in the AWS console. */
const metric = (metricName: string) => ({ metricName, cloudWatchMetricsEnabled: true, sampledRequestsEnabled: false });

export const createFirewall = (scope: Construct): CfnWebACL =>
  new CfnWebACL(scope, 'Firewall', {
    scope: 'CLOUDFRONT',
    defaultAction: { allow: {} },
    visibilityConfig: metric('battleship'),
    rules: [
      {
        name: 'flood',
        priority: 0,
        statement: { rateBasedStatement: { aggregateKeyType: 'IP', limit: REQUESTS_IN_5_MINUTES } },
        action: { block: { customResponse: { responseCode: 429 } } },
        visibilityConfig: metric('flood'),
      },
      {
        name: 'core',
        priority: 1,
        statement: {
          managedRuleGroupStatement: {
            vendorName: 'AWS',
            name: 'AWSManagedRulesCommonRuleSet',
            ruleActionOverrides: COUNT_ONLY.map((name) => ({ name, actionToUse: { count: {} } })),
          },
        },
        overrideAction: { none: {} },
        visibilityConfig: metric('core'),
      },
    ],
  });
