packages:
  - apps/*
  - packages/*
  - bench
  - e2e

saveExact: true

# No dependency needs its install script: native code comes prebuilt, and onnxruntime-node's only fetches CUDA.
allowBuilds:
  "@modelcontextprotocol/inspector": false
  appium-ios-tuntap: false
  esbuild: false
  go-ios: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false

overrides:
  # appium-ios-device asks for ^0.x, and throws on import with any later release of these two.
  appium-ios-device>bplist-parser: 0.3.2
  appium-ios-device>bplist-creator: 0.1.1

# pnpm holds back a very new release unless it is listed here.
minimumReleaseAgeExclude:
  - zod@4.7.4
