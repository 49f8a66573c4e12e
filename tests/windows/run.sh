#!/usr/bin/env bash
# Usage: run.sh LINUX_PROGRAM
# Builds the programs for Windows, and tries them under Wine beside that noughts for Linux.
set -euo pipefail
linux=$(readlink -f "$1")
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
"$root/scripts/install-packages" wine
CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root \
  CCACHE_NOHASHDIR=1 "$root/scripts/build-windows" noughts pbrain-noughts core_tests
built=$root/build/windows/bin

work=$(mktemp -d)
trap 'wineserver --kill; rm -rf "$work"' EXIT
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY NOUGHTS_HOME NOUGHTS_LANG
mkdir -p "$WINEPREFIX" "$work/Gry Żanety"
wineserver --persistent
wine wineboot &>/dev/null
cd "$work/Gry Żanety"
cp -R "$built"/{noughts.exe,pbrain-noughts.exe,languages} .

fail() {
  echo "FAILED: $*" >&2
  exit 1
}
# Usage: expect WHAT TEXT PART
expect() { [[ $2 == *"$3"* ]] || fail "$1 lacks '$3': $2"; }
windows() { wine noughts.exe "$@" 2>&1; }
# Usage: same_as_linux ARGUMENT...
same_as_linux() {
  local theirs
  theirs=$(NOUGHTS_HOME=$work/linux "$linux" "$@")
  [[ $theirs && $(windows "$@") == "$theirs" ]] || fail "'noughts $*' differs from Linux's"
}

wine "$built/core_tests.exe" --gtest_brief=1 --gtest_filter='-*OnLinux' </dev/null

for program in *.exe; do
  needed=$(x86_64-w64-mingw32-objdump -p "$program" | sed -n 's/.*DLL Name: //p' | sort | xargs)
  [[ $needed == "ADVAPI32.dll KERNEL32.dll msvcrt.dll" ]] || fail "$program needs $needed"
  [[ $(wrestool --list --type=group_icon "$program") ]] || fail "$program has no icon"
done

said=$(printf '%s\r\n' 1 4 2 5 3 | windows play --x human:Żaneta --o human:Józef --lang pl)
expect "a whole game" "$said" "Zwycięża Żaneta (X)!"
compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/noughts/noughts.db" >/dev/null ||
  fail "there is no database under %APPDATA%"
windows games export 1 --format sgf >żółw.sgf
expect "an import" "$(NOUGHTS_HOME=pudełko windows games import "$PWD/żółw.sgf")" "Saved as game 1."
expect "its list" "$(NOUGHTS_HOME=pudełko "$linux" games)" "Józef"

for old in "$root"/tests/data/version-*; do
  rm -rf "$work/linux" old
  cp -R "$old" "$work/linux"
  cp -R "$old" old
  NOUGHTS_HOME=old same_as_linux games --json
done

same_as_linux analyse --json --nodes 100000 --game gomoku h8 h9 i9
same_as_linux analyse --json --nodes 100000 --game renju h8 h9 i9
same_as_linux analyse --json --nodes 100000 --game ultimate e5 d6
expect "two threads" "$(windows solve --threads 2 --game 4x4k4 "")" "draw"

said=$(printf '%s\r\n' 'START 15' 'INFO timeout_turn 100' BOARD 1,1,1 9,9,2 2,1,1 9,11,2 3,1,1 0,1,2 \
  4,1,1 3,9,2 DONE END | wine pbrain-noughts.exe)
expect "pbrain-noughts" "$said" "5,1"

expect "an invitation" "$(windows play --invite </dev/null || true)" "no online play"
expect "a link" "$(windows play --join http://127.0.0.1:9/abcdefghijklmnopqrstuv </dev/null || true)" "no online play"
expect "the desktop app" "$(windows desktop || true)" "noughts.html"
