#!/usr/bin/env bash
# Usage: opens_window.sh COMMAND...
# Succeeds if the command puts a window called Noughts, with an icon, on the display.
set -euo pipefail
unset WAYLAND_DISPLAY QT_QPA_PLATFORM

"$@" </dev/null &
app=$!
trap 'kill "$app" 2>/dev/null || true' EXIT

for _ in {1..3000}; do
  if [[ $(xprop -name Noughts -len 64 _NET_WM_ICON 2>/dev/null) == *"(CARDINAL)"* ]]; then exit 0; fi
  kill -0 "$app"
  sleep 0.1
done
exit 1
