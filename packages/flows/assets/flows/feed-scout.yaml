# The labels are those of Chirp, the simulator's social app. Copy this file and change them for a real app.
version: 1
name: feed-scout
description: Collects the first posts of Chirp's feed, each as its author and its text
repeatable: true
vars:
  count: { default: 10, description: How many posts to collect }
  app: Chirp
steps:
  - launch: { app: "${app}", restart: true }
  - expect: Signed in as
  - collect: { as: posts, count: "${count}", pattern: '^@\w', lines: 2 }
