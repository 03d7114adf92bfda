import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Stage } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { sha256 } from '../functions/platform/crypto.ts';
import { CONFIG_FILE, type ConfigFile } from '../functions/platform/deployed-config.ts';
import type { FunctionName } from './access.ts';

const BUNDLES = join(
  dirname(createRequire(import.meta.url).resolve('battleship-backend/package.json')),
  'dist',
  'lambda',
);

/** A function's prebuilt bundle, with its options in a file beside it. */
export function functionCode(scope: Construct, name: FunctionName, file: ConfigFile): Code {
  const bundle = join(BUNDLES, name);
  const json = JSON.stringify(file);
  // The copy goes in the app's output folder, because the installed package may be read-only or shared. It must outlast
  // synthesis, because with `--no-staging` the CDK deploys from it.
  const folder = join(Stage.of(scope)!.assetOutdir, 'battleship-code', `${name}-${sha256(json).slice(0, 16)}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(bundle, folder, { recursive: true, dereference: true });
  writeFileSync(join(folder, CONFIG_FILE), json);
  return Code.fromAsset(folder);
}
