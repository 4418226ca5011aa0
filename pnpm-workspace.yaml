packages:
  - packages/*
  - plugins/*

# Each of these ships its binary in a platform package, so none needs its install script.
allowBuilds:
  '@parcel/watcher': false
  esbuild: false
  unrs-resolver: false
