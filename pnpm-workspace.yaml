packages: ["packages/*", "examples/*", "tests/*", "tools/*"]
verifyDepsBeforeRun: install
updateNotifier: false
shellEmulator: true
allowBuilds:
  "@parcel/watcher": false
  bun: true
  cpu-features: false
  deno: false
  esbuild: false
  msgpackr-extract: false
  protobufjs: false
  ssh2: false
  unrs-resolver: false
