// What keeps `dotnet` off the network in a test.
export const NO_PACKAGES = '<configuration><packageSources><clear /></packageSources></configuration>';

export const QUIET_DOTNET = {
  DOTNET_CLI_TELEMETRY_OPTOUT: 'true',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: 'true',
};
