#!/usr/bin/env bash
# In a fresh copy of the source, ./run must build what it needs and leave standard input and output
# to the game; the next time, it must start without a word. Then it must make every download.
# Run this after the tests and those for Windows, whose compilations it takes from ccache.
set -euo pipefail
checkout=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/noughts
mkdir -p "$root/build" "$work/bin"
git -C "$checkout" ls-files -z --cached --others --exclude-standard |
  tar --directory "$checkout" --create --null --files-from - | tar --directory "$root" --extract
ln -s "$checkout/build/page" "$root/build/page"
ln -s "$checkout/node_modules" "$root/node_modules"

# With the flags of the test preset, nothing is compiled a second time.
flags=$(sed -n 's/^CMAKE_CXX_FLAGS_RELEASE:STRING=//p' "$checkout/build/test/CMakeCache.txt")
cat >"$work/bin/cmake" <<END
#!/bin/sh
if [ "\$1 \$2" = "--preset release" ]; then
  set -- "\$@" -D "CMAKE_CXX_FLAGS_RELEASE=$flags" -D CMAKE_COMPILE_WARNING_AS_ERROR=ON
fi
exec $(command -v cmake) "\$@"
END
chmod +x "$work/bin/cmake"
export PATH=$work/bin:$PATH NOUGHTS_HOME=$work NOUGHTS_LANG=en
export CMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
cd "$work"

expect() {
  [[ $2 == "$3" ]] && return
  echo "FAILED: $1 gave '$2', not '$3'" >&2
  exit 1
}

expect "the first start" "$(echo 14253 | "$root/run" judge)" "X wins, from a3 to c3."
echo Ann:5 >scores.txt
expect "the second start" "$("$root/run" scores import scores.txt 2>&1)" "Read 1 score. New or raised: 1."

xvfb-run --auto-servernum "$root/tests/scripts/opens_window.sh" "$root/run"
flock "$root/build/release/.ninja-lock" true
expect "the server that is built beside the window" \
  "$("$root/build/release/bin/noughts-server" --version)" "$("$root/run" --version)"

mkfifo announcement
"$root/run" serve --port 0 >announcement &
exec 3<announcement
read -r -u 3 listening
kill $! && wait $!
expect "the server" "${listening%:*}" "Listening on http://127.0.0.1"

mkdir bare
ln -s "$(command -v bash)" "$(command -v dirname)" bare/
listed=$(PATH=$work/bare "$root/scripts/install-packages" terminal 2>&1 || true)
expect "a system without apt" "$(grep -c 'no apt\|libedit-dev' <<<"$listed")" 2

"$root/run" release "my downloads"
cd "my downloads"
sha256sum --check --quiet SHA256SUMS
expect "the downloads" "$(sed 's/.* //; s/_.*[.]/./' SHA256SUMS | LC_ALL=C sort | xargs)" \
  "noughts-desktop.deb noughts-server.deb noughts-site.zip noughts-windows.zip noughts.deb noughts.html"
top_of() { cmake -E tar t "$1" | cut -d/ -f1 | LC_ALL=C sort --unique | xargs; }
expect "the site" "$(top_of noughts-site.zip)" \
  "LICENCES.txt README.txt index.html manifest.webmanifest static sw.js"
expect "the archive for Windows" "$(top_of noughts-windows.zip)" \
  "LICENCES.txt README.txt languages noughts.exe noughts.html pbrain-noughts.exe"
