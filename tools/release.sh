#!/usr/bin/env bash
# Builds the release archives into the folder given, or dist/. Needs go, tar and zip.
# Name targets after the folder to build only those: tools/release.sh dist linux/amd64 web
set -euo pipefail

mkdir -p "${1:-dist}"
out=$(cd "${1:-dist}" && pwd)
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(linux/amd64 linux/arm64 windows/amd64 darwin/amd64 darwin/arm64 web)

cd "$(dirname "$0")/.."
export CGO_ENABLED=0
version=$(go run . --version | cut -d' ' -f2)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for target in "${targets[@]}"; do
  name=oncemore-$version-${target/\//-}
  mkdir "$work/$name"
  cp LICENSE "$work/$name"
  if [ "$target" = web ]; then
    go run ./tools/web -build -o "$work/$name" >/dev/null # The site has its own notices.txt.
  else
    cp -R README.md docs "$work/$name"
    go run ./tools/notices -target "$target" -o "$work/$name/THIRD-PARTY-NOTICES.txt"
    GOOS=${target%/*} GOARCH=${target#*/} go build -trimpath -ldflags='-s -w' -o "$work/$name/" .
  fi
  case $target in
  windows/* | web)
    archive=$out/$name.zip
    rm -f "$archive"
    (cd "$work" && zip -qr "$archive" "$name")
    ;;
  *)
    archive=$out/$name.tar.gz
    tar -C "$work" -czf "$archive" "$name"
    ;;
  esac
  echo "$archive"
done
