#!/usr/bin/env bash
# play-to-a-name.sh PROGRAM: loses a game in its window, types a name, and looks for that in the scores. It needs only
# a display and xdotool, so that it can run on a system that has nothing else.
set -euo pipefail

program=$1
data=$(mktemp --directory)
ALSOFT_DRIVERS=null "$program" --data-dir "$data" --rules pit-soma --window 640x480 &
trap 'kill $!; wait; rm -rf "$data"' EXIT

# eventually COMMAND...
eventually() {
    for _ in {1..600}; do
        if "$@"; then return; fi
        sleep 0.1
    done
    echo "gave up waiting for: $*" >&2
    return 1
}
lost() { xdotool key space && compgen -G "$data/records/*.json" >/dev/null; }
named() { [[ $("$program" scores --data-dir "$data") == *"Pia Q"* ]]; }

timeout 60 xdotool search --sync --onlyvisible --name Roomfall windowfocus
eventually lost
xdotool sleep 1.5 type "Pia Q"
xdotool key Return
eventually named
"$program" scores --data-dir "$data"
