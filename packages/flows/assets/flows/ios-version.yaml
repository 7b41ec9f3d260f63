version: 1
name: ios-version
description: Reads the iOS version from Settings > General > About
repeatable: true
steps:
  # Settings opens where it was left, so it is restarted.
  - launch: { app: com.apple.Preferences, restart: true }
  - scroll: { until: General }
  - tap: General
  - tap: About
  - expect: iOS Version
  - extract: { as: version, right_of: iOS Version }
