packages:
  - packages/*
  - tools/*
onlyBuiltDependencies: [esbuild]
ignoredBuiltDependencies:
  [msgpackr-extract, onnxruntime-node, protobufjs, unrs-resolver, "@parcel/watcher"]
