packages:
  - packages/*
  - tools/*
onlyBuiltDependencies: [esbuild]
ignoredBuiltDependencies: [msgpackr-extract, unrs-resolver, "@parcel/watcher"]
