# The labels are those of Chirp, the simulator's social app. Copy this file and change them for a real app.
version: 1
name: account-check
description: Searches for a handle in Chirp and reads its posts, followers and following
repeatable: true
vars:
  handle: { description: "The account to look up, without the @" }
  account: { default: fleet_tester, description: The account that must be signed in. Set it for each phone }
  app: Chirp
steps:
  - launch: { app: "${app}", restart: true }
  - extract: { as: signed_in, text: Signed in as, pattern: '@\s*(\S+)' }
  - if: { value: "${signed_in}", differs: "${account}" }
    then:
      - fail: ${signed_in} is signed in, not ${account}
  - tap: Search
  - tap: Find accounts
  - type: { text: "${handle}", submit: true }
  # A longer handle that starts the same way must not be taken for this one.
  - extract: { as: found, pattern: '^@(${handle})(?![\w.])' }
  - tap: "@${handle}"
  - expect: followers
  - extract: { as: posts, above: posts }
  - extract: { as: followers, above: followers }
  - extract: { as: following, above: following }
