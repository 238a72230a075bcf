#!/bin/sh
# Builds manaproof, times it, and prints a Markdown table. docs/performance.md has the method.
# Usage: ci/bench.sh [-wide] [-seed S] [-only PATTERN] [-keep DIR]    -wide times every command on small and large inputs
set -eu
cd "$(dirname "$0")/.."

bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
go build -o "$bin/" ./cmd/manaproof ./ci/bench
go test -c -o "$bin/library" ./ci/bench/testdata/library
"$bin/bench" -binary "$bin/manaproof" -library "$bin/library" "$@"
