#!/usr/bin/env bash
# Rebuilds and profiles the fixtures again: regenerate.sh [FOLDER...], by default all.
# Needs x86-64 Linux and the tools that docs/development.md lists. Sampled counts differ each time.
set -euo pipefail
cd "$(dirname "$0")"
(($#)) || set -- */regenerate.sh
for folder in "${@%/regenerate.sh}"; do
  echo "regenerating $folder"
  bash "$folder/regenerate.sh"
done
