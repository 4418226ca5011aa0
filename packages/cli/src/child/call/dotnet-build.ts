// Builds a C# day that has no `Main` into a caller: `node dotnet-build.mjs OUT SOURCE…`, or `node dotnet-build.mjs OUT PROJECT`.
// The caller's project lies beside OUT, so nothing is written into the user's folders.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DOTNET_FLAGS } from './dotnet-flags.js';

const USING = /^\W*(?:global +)?using +(?!System\b)([\w.]+) *;/gm;

const [out, ...paths] = process.argv.slice(2).map((path) => resolve(path)) as [string, ...string[]];
const folder = `${out}-project`;
const sources = paths.filter((path) => !path.endsWith('.csproj'));

/** MSBuild and XML have a meaning for many signs. */
function item(kind: string, path: string): string {
  return `<${kind} Include="${path.replace(/[%$@;?*'"&<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}" />`;
}

/** A source may have a `using` for a namespace of which it needs nothing, and which so is not in this build. */
function emptyNamespaces(): string {
  const usings = sources.flatMap((path) => [...readFileSync(path, 'utf8').matchAll(USING)]);
  return usings.map(([, name]) => `namespace ${name} {}\n`).join('');
}

const items = [fileURLToPath(new URL('AdventkitCaller.cs', import.meta.url)), ...paths].map((path) =>
  item(path.endsWith('.csproj') ? 'ProjectReference' : 'Compile', path),
);
const project = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <StartupObject>Adventkit.AdventkitCaller</StartupObject>
    <ImplicitUsings>enable</ImplicitUsings>
    <NuGetAudit>false</NuGetAudit>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
  </PropertyGroup>
  <ItemGroup>${items.join('')}</ItemGroup>
</Project>
`;

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'adventkit.csproj'), project);
writeFileSync(join(folder, 'Namespaces.cs'), emptyNamespaces());

const flags = DOTNET_FLAGS.map((flag) => flag.replace('{out}', () => out));
const { status, error } = spawnSync('dotnet', ['build', folder, ...flags], { stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 1;
