import { loadConfig, NODE_REGION_CONFIG_FILE_OPTIONS, NODE_REGION_CONFIG_OPTIONS } from '@smithy/core/config';

/** Gives every SDK client the region that the AWS CLI would use. The SDK alone ignores AWS_DEFAULT_REGION. */
export async function adoptCliRegion(): Promise<void> {
  const { env } = process;
  const named = env.AWS_REGION || env.AWS_DEFAULT_REGION;
  // An empty one would hide the profile's.
  delete env.AWS_REGION;
  env.AWS_REGION =
    named ||
    (await loadConfig(NODE_REGION_CONFIG_OPTIONS, NODE_REGION_CONFIG_FILE_OPTIONS)().catch(() => {
      throw new Error('No AWS region is set. Set AWS_REGION or AWS_DEFAULT_REGION, or give your profile a region.');
    }));
}
