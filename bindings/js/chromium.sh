# Sets CHROMIUM to a browser for the tests of the package and the web page, and installs one if there is none.

if [ -z "${CHROMIUM:-}" ]; then
    if ! command -v chromium chromium-browser google-chrome >/dev/null && command -v apt-get >/dev/null; then
        as_root=$([ "$(id -u)" = 0 ] || echo sudo)
        $as_root apt-get update -qq
        $as_root apt-get install -qq -y chromium >/dev/null
    fi
    CHROMIUM=$(command -v chromium chromium-browser google-chrome | head -1) ||
        { echo "install Chromium, or set CHROMIUM to a browser like it" >&2; exit 1; }
    export CHROMIUM
fi
