#!/usr/bin/env bash
# Prints the folder that holds node and npm of a major version, installing them from conda-forge on first use.
set -euo pipefail
major="${1:?Name a major version of Node, such as 24.}"
if [[ "$(node --version)" == "v$major."* ]]; then
  dirname "$(command -v node)"
  exit
fi
prefix="$(cd "$(dirname "$0")/.." && pwd)/.tools/node-$major"
if [ ! -e "$prefix/.complete" ]; then
  command -v micromamba >/dev/null || { echo "Node $major is installed with micromamba, which is not on PATH." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "nodejs=$major" >&2
  touch "$prefix/.complete"
fi
echo "$prefix/bin"
