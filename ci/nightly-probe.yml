# Save as .github/workflows/nightly-probe.yml at the root of a repository that holds a manaproof workspace.
name: nightly probe

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # The git URL of manaproof's source, and a tag or commit of it. Write them here, or set the repository's variables.
  MANAPROOF_SOURCE: ${{ vars.MANAPROOF_SOURCE }}
  MANAPROOF_VERSION: ${{ vars.MANAPROOF_VERSION }}
  # The workspace's folder, from the root of the repository.
  WORKSPACE: "."

jobs:
  probe:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - name: Install manaproof
        run: |
          : "${MANAPROOF_SOURCE:?is not set; see the top of this workflow}" "${MANAPROOF_VERSION:?is not set; see the top of this workflow}"
          git clone --quiet -- "$MANAPROOF_SOURCE" "$RUNNER_TEMP/manaproof"
          cd "$RUNNER_TEMP/manaproof"
          git switch --quiet --detach -- "$MANAPROOF_VERSION"
          go install ./cmd/manaproof
      # The run's number is a fresh seed each night, and the same one for all four shards.
      - run: manaproof probe -C "$WORKSPACE" --games 1000000 --seed "$GITHUB_RUN_ID" --shard "$SHARD/4" --coverage
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: probe-failures-${{ matrix.shard }}
          path: "**/probe-failures/"
