import { App, Stack } from 'aws-cdk-lib';
import { Certificate, CertificateValidation } from 'aws-cdk-lib/aws-certificatemanager';
import { AaaaRecord, ARecord, HostedZone, RecordTarget } from 'aws-cdk-lib/aws-route53';
import { CloudFrontTarget } from 'aws-cdk-lib/aws-route53-targets';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { BattleshipBackend } from 'battleship-backend/cdk';
import { createDistribution, SECRET_HEADER } from './distribution.ts';
import { createFirewall } from './firewall.ts';

// Put your own values here.
const ACCOUNT = '111122223333';
const REGION = 'eu-west-1';
const ZONE = { zoneName: 'example.com', hostedZoneId: 'Z0000000000000' };
const domainName = `play.${ZONE.zoneName}`;

const app = new App();
const stackIn = (region: string, id: string) =>
  new Stack(app, id, { env: { account: ACCOUNT, region }, crossRegionReferences: true });

// CloudFront takes a certificate and a web ACL only from us-east-1, wherever the backend runs.
const edge = stackIn('us-east-1', 'Edge');
const validation = CertificateValidation.fromDns(HostedZone.fromHostedZoneAttributes(edge, 'Zone', ZONE));
const certificate = new Certificate(edge, 'Certificate', { domainName, validation });
const webAclId = createFirewall(edge).attrArn;

const game = stackIn(REGION, 'Game');
// The template holds only a reference, which CloudFormation resolves when it deploys.
const secret = new Secret(game, 'OriginSecret', {
  generateSecretString: { excludePunctuation: true },
}).secretValue.unsafeUnwrap();
const { originHosts } = new BattleshipBackend(game, 'Battleship', {
  publicUrl: `https://${domainName}`,
  publicSocketUrl: `wss://${domainName}/live`,
  trustedProxy: {
    addressHeader: 'CloudFront-Viewer-Address',
    secretHeader: SECRET_HEADER,
    secrets: [secret],
    required: true,
  },
});

const distribution = createDistribution(game, { domainName, certificate, webAclId, originHosts, secret });
const alias = {
  zone: HostedZone.fromHostedZoneAttributes(game, 'Zone', ZONE),
  recordName: domainName,
  target: RecordTarget.fromAlias(new CloudFrontTarget(distribution)),
};
new ARecord(game, 'IPv4', alias);
new AaaaRecord(game, 'IPv6', alias);
