#!/usr/bin/env bash
# ./run must build what it needs and leave standard input and output to the game; the next time, it
# must start without a word.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export NOUGHTS_HOME=$work NOUGHTS_LANG=en
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
cd "$work"

expect() {
  [[ $2 == "$3" ]] && return
  echo "FAILED: $1 gave '$2', not '$3'" >&2
  exit 1
}

expect "the first start" "$(echo 14253 | "$root/run" judge)" "X wins, from a3 to c3."
echo Ann:5 >scores.txt
expect "the second start" "$("$root/run" scores import scores.txt 2>&1)" "Read 1 score. New or raised: 1."

mkfifo announcement
"$root/run" serve --port 0 >announcement &
exec 3<announcement
read -r -u 3 listening
kill $! && wait $!
expect "the server" "${listening%:*}" "Listening on http://127.0.0.1"

"$root/run" desktop --help >/dev/null
xvfb-run --auto-servernum "$root/tests/scripts/opens_window.sh" "$root/run"

mkdir bare
ln -s "$(command -v bash)" "$(command -v dirname)" bare/
listed=$(PATH=$work/bare "$root/scripts/install-packages" terminal 2>&1 || true)
expect "a system without apt" "$(grep -c 'no apt\|libedit-dev' <<<"$listed")" 2
