#!/usr/bin/env bash
# Usage: play_command.sh NOUGHTS_KIT
# Uses the emulated kit's program as a person would: with --keys, in a terminal and in a window.
set -euo pipefail
kit=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

expect() {
  grep -qF -- "$1" output || { echo "Expected '$1' in:" && tail -c 2000 output && exit 1; }
}

expect_failure() {
  local message=$1 status=0
  shift
  "$kit" "$@" >output 2>&1 </dev/null || status=$?
  ((status == 1)) || { echo "Exit status $status from: $*" && exit 1; }
  expect "$message"
}

# Whatever types at the program reads its output meanwhile.
await() {
  for _ in {1..600}; do
    if grep -qsF -- "$1" output; then return; fi
    sleep 0.1
  done
}

"$kit" --keys 'e 1 1 1 4 2 5 3' --png won.png >output
expect 'Player O Win'
expect 'peak stack'
[[ $(file won.png) == *'PNG image data, 320 x 240'* ]]

expect_failure "'z' is not a key" --keys z
expect_failure 'cannot read the image' --image missing.bin
expect_failure 'the first eight vectors' --image won.png
expect_failure 'missing/a.png' --keys ' ' --png missing/a.png
expect_failure 'no window or terminal' --terminal

rm output
{
  await 'Press any key'
  printf 'e1\033[15~15' # with F5 in the middle
  await 'Player X turn'
  printf 'pq'
} | script --quiet --return --command "'$kit' --terminal" /dev/null >output
expect 'Player X turn'
expect 'key 6'
expect '▀'
[[ -s noughts-kit-1.png ]]

# SDL turns the signal into a wish to close the window.
rm output
DISPLAY=none SDL_VIDEODRIVER=dummy "$kit" >output &
await 'Press any key'
kill $!
wait $!
expect 'Press any key'
expect 'peak stack'
