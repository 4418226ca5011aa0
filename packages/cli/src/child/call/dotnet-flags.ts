/** The flags of `dotnet build` with which it prints only errors, leaves no server running, and writes only at `{out}`. */
export const DOTNET_FLAGS: readonly string[] = [
  ...['-c', 'Release', '-v', 'quiet', '--nologo', '--disable-build-servers', '-clp:ErrorsOnly'],
  ...['--artifacts-path', '{out}-objects', '-o', '{out}'],
];
