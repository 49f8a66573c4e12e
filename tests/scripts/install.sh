#!/usr/bin/env bash
# Usage: install.sh BUILD_FOLDER
# An installation and the Debian package must each play in both languages, wherever they are put.
set -euo pipefail
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export NOUGHTS_HOME=$work/home

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

completes() {
  COMP_WORDS=("${@:2}")
  COMP_CWORD=$(($# - 2))
  _noughts
  [[ ${COMPREPLY[*]} == "$1" ]] || fail "'${COMP_WORDS[*]}' is completed as '${COMPREPLY[*]}'"
}

check() {
  local prefix=$1 said
  said=$(printf '%s\n' 1 4 2 5 3 | "$prefix/bin/noughts" play --x human --o human --lang en)
  [[ $said == *"X wins. O: 0 X: 3"* ]] || fail "no English game in $prefix"
  said=$(printf '%s\n' 1 4 2 5 3 | "$prefix/bin/noughts" play --x human --o human --lang pl)
  [[ $said == *"Wygrywa X. O: 0 X: 3"* ]] || fail "no Polish game in $prefix"
  [[ $(readelf --dynamic "$prefix/bin/noughts") != *@(Qt|PATH)* ]] || fail "noughts needs Qt or the build"
  compgen -G "$prefix/share/man/man6/noughts.6*" >/dev/null || fail "no man page in $prefix"

  # shellcheck source=/dev/null
  source "$prefix/share/bash-completion/completions/noughts"
  completes nine-in-one noughts play --game nin
  completes --time-ms noughts review --ti
  completes "" noughts games review --js
  completes sign-in noughts account sign-i
  completes --after noughts club archive Ann --af

  # This shows that the Polish above came from the installation, and not from the build.
  rm -r "$prefix/share/locale"
  ! "$prefix/bin/noughts" judge --lang pl - 2>/dev/null || fail "Polish comes from elsewhere"
}

cmake --install "$build" --prefix "$work/first" >/dev/null
mv "$work/first" "$work/moved here"
check "$work/moved here"

cpack --config "$build/CPackConfig.cmake" -B "$work/packages" >/dev/null
# The packages have no changelog and their authors no address, so lintian is not asked about those.
lintian --check-part debian/copyright,documentation/manual --fail-on error,warning \
  "$work"/packages/*.deb || fail "lintian objects"
depends=$(dpkg-deb --field "$work"/packages/noughts_*.deb Depends)
[[ $depends == *libsqlite* && $depends != *qt* ]] || fail "the package depends on: $depends"
dpkg-deb --extract "$work"/packages/noughts_*.deb "$work/unpacked"
check "$work/unpacked/usr"
said=$("$work/unpacked/usr/bin/noughts" desktop 2>&1 || true)
[[ $said == *"not installed"* ]] || fail "without the desktop package, 'noughts desktop' says: $said"

said=$("$work/unpacked/usr/bin/noughts" serve 2>&1 || true)
[[ $said == *"not installed"* ]] || fail "without the server package, 'noughts serve' says: $said"
dpkg-deb --extract "$work"/packages/noughts-server_*.deb "$work/unpacked"
[[ -s $work/unpacked/usr/share/doc/noughts/examples/noughts.service ]] || fail "there is no unit"
coproc exec "$work/unpacked/usr/bin/noughts" serve --port 0
server=$COPROC_PID
read -r _ _ url <&"${COPROC[0]}"
served=$(curl --silent --noproxy '*' --write-out '%{http_code} ' --output /dev/null "$url/" \
  --output /dev/null "$url/static/main.js" --output /dev/null "$url/sw.js" || true)
kill "$server"
[[ $served == "200 200 200 " ]] || fail "the packaged server answers $served"

dpkg-deb --extract "$work"/packages/noughts-desktop_*.deb "$work/unpacked"
said=$(QT_QPA_PLATFORM=offscreen timeout 20 "$work/unpacked/usr/bin/noughts-desktop" --seed x 2>&1 || true)
[[ $said == *"needs a whole number"* ]] || fail "with a bad seed, the desktop app says: $said"
entry=$work/unpacked/usr/share/applications/noughts.desktop
desktop-file-validate "$entry"
icon=$(sed -n 's/^Icon=//p' "$entry")
[[ -s $work/unpacked/usr/share/icons/hicolor/scalable/apps/$icon.svg ]] || fail "there is no icon"
for command in "$(sed -n 's/^Exec=//p' "$entry")" noughts; do
  PATH=$work/unpacked/usr/bin:$PATH xvfb-run --auto-servernum "$(dirname "$0")/opens_window.sh" "$command" ||
    fail "'$command' opens no window with an icon"
done
