# shellcheck shell=bash
# For scripts that work the programs through an X display, with xdotool and xwd.

end_jobs() {
    local job
    for job in $(jobs -p); do
        kill "$job" 2>/dev/null || true
    done
}

fail() {
    xwd -root -silent -out failed.xwd
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT COMMAND...: the command must succeed within a minute and a half.
expect() {
    local until=$((SECONDS + 90))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < until)) || fail "$1"
        sleep 0.5
    done
    echo "ok: $1"
}

# Every sixteenth pixel of the screen, as hexadecimal RGB.
pixels() {
    xwd -root -silent | od -An -v -tx4 -w64 | cut -c 4-9
}

# The editor's own widgets have a few hundred colours, and hardly change.
shows_a_moving_scene() {
    local before
    before=$(pixels)
    sleep 1
    (($(sort -u <<<"$before" | wc -l) > 1500 && $(paste <(pixels) - <<<"$before" | awk '$1 != $2' | wc -l) > 3000))
}

# goes_on_playing RUN_FOLDER: a run is stored only once it is past its count-in, during which the screen moves too.
# On a slow machine a game pauses itself, and a click goes on.
goes_on_playing() {
    xdotool mousemove 400 300 click 1 && sleep 2 && shows_a_moving_scene && compgen -G "$1/*.tlrun"
}

shows_pure_green() {
    (($(pixels | grep -c 00ff00) > 3000))
}

is_active() {
    xdotool getactivewindow getwindowname | grep -q -- "$1"
}

has_no_window() {
    ! xdotool search --onlyvisible --name Throughline
}

# answer TITLE TEXT: types the text into the dialog of that title, and presses Enter.
answer() {
    expect "asks: $1" is_active "$1"
    sleep 1
    xdotool key ctrl+a type -- "$2"
    sleep 0.5
    xdotool key Return
}

# pass_page TITLE: presses Enter on a page, and waits for the dialog of the same title that follows it.
pass_page() {
    local page
    expect "shows: $1" is_active "$1"
    page=$(xdotool getactivewindow)
    press "$1" Return
    expect "the page closes" is_not_active_window "$page"
}

is_not_active_window() {
    (($(xdotool getactivewindow) != $1))
}

# press TITLE KEY: once that window has the keyboard.
press() {
    expect "shows: $1" is_active "$1"
    sleep 1
    xdotool key "$2"
}
