# Save as .github/workflows/manaproof.yml at the root of a repository that holds a manaproof workspace.
name: manaproof

on: [push, pull_request]

permissions:
  contents: read

env:
  # The git URL of manaproof's source, and a tag or commit of it. Write them here, or set the repository's variables.
  MANAPROOF_SOURCE: ${{ vars.MANAPROOF_SOURCE }}
  MANAPROOF_VERSION: ${{ vars.MANAPROOF_VERSION }}
  # The workspace's folder, from the root of the repository.
  WORKSPACE: "."

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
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
      - run: manaproof ci -C "$WORKSPACE" --junit manaproof-junit.xml
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: manaproof-junit
          path: "**/manaproof-junit.xml"
