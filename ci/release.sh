#!/bin/sh
# Builds release archives and their checksums in dist/, or in $DIST. It needs Go, git, tar and zip, and npm for the VS Code extension.
# Usage: ci/release.sh [OS/ARCH | vscode]...
set -eu
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64 vscode
for target; do
	if [ "$target" != vscode ] && ! go tool dist list | grep -qxF -- "$target"; then
		echo "$target is no OS/ARCH that Go builds for. To choose the folder of the archives, set DIST." >&2
		exit 2
	fi
done
version=$(git describe --tags --always --dirty)
mkdir -p "${DIST:=dist}"
dist=$(cd "$DIST" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

extension() {
	cp -R editors/vscode "$stage/"
	(cd "$stage/vscode" && npm ci --silent --ignore-scripts &&
		npx --yes --ignore-scripts @vscode/vsce@3.9.2 package --skip-license --allow-missing-repository --out "$1" >&2)
	echo "$1"
}

for target; do
	if [ "$target" = vscode ]; then
		extension "$dist/manaproof-$version-vscode.vsix"
		continue
	fi
	os=${target%/*} arch=${target#*/}
	name=manaproof-$version-$os-$arch
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -buildvcs=true -ldflags='-s -w' -o "$stage/$name/" ./cmd/manaproof
	cp README.md CHANGELOG.md "$stage/$name/"
	cp -R docs "$stage/$name/"
	if [ "$os" = windows ]; then
		archive=$name.zip
		(cd "$stage" && zip -qr "$archive" "$name")
	else
		archive=$name.tar.gz
		tar -C "$stage" -czf "$stage/$archive" "$name"
	fi
	mv "$stage/$archive" "$dist/"
	echo "$dist/$archive"
done

cd "$dist"
if command -v sha256sum >/dev/null; then
	sha256sum "manaproof-$version"-* >SHA256SUMS
else
	shasum -a 256 "manaproof-$version"-* >SHA256SUMS
fi
