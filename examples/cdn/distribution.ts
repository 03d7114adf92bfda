import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { BattleshipBackend } from 'battleship-backend/cdk';
import type { Construct } from 'constructs';

export const SECRET_HEADER = 'X-Origin-Secret';

interface DistributionProps {
  readonly domainName: string;
  readonly certificate: ICertificate;
  readonly webAclId: string;
  readonly originHosts: BattleshipBackend['originHosts'];
  readonly secret: string;
}

/** Add no custom error pages. They apply to every path, and would turn the API's 403 and 404 into HTML. */
export function createDistribution(scope: Construct, props: DistributionProps): cloudfront.Distribution {
  const { domainName, certificate, webAclId, originHosts, secret } = props;
  const originAt = (host: string) => new HttpOrigin(host, { customHeaders: { [SECRET_HEADER]: secret } });
  const [api, socket] = [originAt(originHosts.api), originAt(originHosts.socket)];
  const viewerProtocolPolicy = cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS;
  const uncached = {
    viewerProtocolPolicy,
    cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
    // API Gateway refuses any Host but its own. This policy forwards all else, and adds the viewer's address.
    originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
  };
  return new cloudfront.Distribution(scope, 'Distribution', {
    domainNames: [domainName],
    certificate,
    webAclId,
    defaultBehavior: { ...uncached, origin: api, allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL },
    additionalBehaviors: {
      // A WebSocket's path must be the name of its stage.
      '/live': { ...uncached, origin: socket },
      // Most of the web game's files have a hash in their names, and never change. The others are kept for only a second.
      '/assets/*': { viewerProtocolPolicy, origin: api, cachePolicy: cloudfront.CachePolicy.CACHING_OPTIMIZED },
    },
  });
}
