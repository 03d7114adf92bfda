#!/usr/bin/env bash
# Prints the path of a Python that has moto and cfn-lint, installing them from conda-forge on first use.
set -euo pipefail
prefix="$(cd "$(dirname "$0")/.." && pwd)/.tools/python"
if [ ! -e "$prefix/.complete" ]; then
  command -v micromamba >/dev/null || { echo "moto and cfn-lint are installed with micromamba, which is not on PATH." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    python=3.12 moto flask flask-cors cfn-lint >&2
  touch "$prefix/.complete"
fi
echo "$prefix/bin/python"
