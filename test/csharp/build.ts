// Builds the C# client, its console sample and its checks, once for the whole suite.
import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

const TOOLS = resolve('.tools/dotnet');
const ARTIFACTS = resolve('.tools/csharp');

export const RUNTIMES = { '.NET 8': `${TOOLS}/lib/dotnet/dotnet`, Mono: `${TOOLS}/bin/mono` };
const folderOf = (project, name = 'debug') => `${ARTIFACTS}/bin/${project}/${name}`;
export const programOf = (project, runtime) =>
  `${folderOf(project, project === 'Runner' && runtime !== 'Mono' ? 'net8' : 'debug')}/${project}.dll`;

export const DOTNET_ENV = {
  ...process.env,
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_NOLOGO: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  // MSBuild reads these two as properties.
  WithoutNuGet: 'true',
  ArtifactsPath: ARTIFACTS,
};

export const BUILD_OPTIONS = ['--configfile', resolve('test/csharp/nuget.config'), '--disable-build-servers'];

const run = (command, args) =>
  promisify(execFile)(command, args, { env: DOTNET_ENV }).catch(({ stdout, stderr }) => {
    throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  });

export default async function build() {
  await run('bash', ['scripts/dotnet-tools.sh']);
  for (const project of ['test/csharp/Runner', 'clients/csharp/Samples~/Console'])
    await run(RUNTIMES['.NET 8'], ['build', project, ...BUILD_OPTIONS]);
  // Each runtime needs its own build of Newtonsoft.Json. The checks were given Mono's, and the sample that of .NET 8.
  cpSync(folderOf('Runner'), folderOf('Runner', 'net8'), { recursive: true });
  cpSync(`${folderOf('ConsoleDuel')}/Newtonsoft.Json.dll`, `${folderOf('Runner', 'net8')}/Newtonsoft.Json.dll`);
}
