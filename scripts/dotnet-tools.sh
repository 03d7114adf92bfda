#!/usr/bin/env bash
# Prints the conda-forge prefix that holds the .NET 8 SDK and Mono, installing them on first use.
set -euo pipefail
prefix="$(cd "$(dirname "$0")/.." && pwd)/.tools/dotnet"
if [ ! -e "$prefix/.complete" ]; then
  command -v micromamba >/dev/null || { echo ".NET and Mono are installed with micromamba, which is not on PATH." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge dotnet=8 mono >&2
  touch "$prefix/.complete"
fi
echo "$prefix"
