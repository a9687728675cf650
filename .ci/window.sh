# shellcheck shell=bash
# Sourced by the scripts that play the real window. Every wait is for something in the game's
# `--report`, never for a length of time, so a slow machine only makes them slower.

# Seconds after which a wait has failed.
patience=${POMONA_PATIENCE:-90}

# Runs the calling script again under a display of its own. Call it first, with "$@".
use_own_display() {
  if [[ -z ${POMONA_OWN_DISPLAY:-} ]]; then
    unset WAYLAND_DISPLAY WAYLAND_SOCKET
    POMONA_OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1600x1200x24 -noreset' "$0" "$@"
  fi
  # Controls are found by their English labels, and the game follows the system's language.
  export LC_ALL=C.UTF-8 LANGUAGE=en
  work=$(mktemp -d)
  report=$work/report.json
  game='' daemon=''
  trap clean_up EXIT
}

clean_up() {
  [[ -z $game ]] || kill -9 "$game" || true
  [[ -z $daemon ]] || kill "$daemon" || true
  rm -rf "$work"
}

step() { echo "[${SECONDS}s] $*"; }

fail() {
  echo "FAILED: $*"
  jq -c '.controls = [.controls[]? | .label]' "$report" || true
  cat "$work/stderr"
  exit 1
} >&2

# see FILTER: the value of a jq filter over the report.
see() { jq -rc "$1" "$report"; }
holds() { jq -e "$1" "$report" >/dev/null 2>&1; }
expect() { holds "$1" || fail "expected $1"; }

# keep COMMAND... FILTER: repeats the command until the filter holds.
keep() {
  local filter=${*: -1} deadline=$((SECONDS + patience))
  until holds "$filter"; do
    if ! kill -0 "$game" 2>/dev/null; then
      local status=0
      wait "$game" || status=$?
      game=
      fail "the game ended with status $status before $filter"
    fi
    ((SECONDS < deadline)) || fail "timed out waiting for $filter"
    "${@:1:$#-1}"
  done
}
await() { keep sleep 0.05 "$1"; }

# start PROGRAM FLAG...: opens the game and gives it the keyboard, as a window manager would.
start() {
  rm -f "$report"
  "$@" --report "$report" 2>>"$work/stderr" &
  game=$!
  await '.frames > 0'
  window=$(xdotool search --onlyvisible --name '^Pomona$') || fail "no window is titled Pomona"
  xdotool windowfocus --sync "$window"
}

# Sends input that ends in one release of a key or button, and waits until the game has seen it.
send() {
  local before
  before=$(see .releases)
  xdotool "$@"
  await ".releases > $before"
}
press() { send key "$1"; }
click_at() { send mousemove --window "$window" "$1" "$2" click 1; }

# aim LABEL: sets x and y to the middle of a control, once it is enabled and has stopped moving.
aim() {
  local control="first(.controls[] | select(.label == \"$1\" and .enabled))" place='' before=none
  until [[ $place == "$before" ]]; do
    await "$control and ((.moving | not) or .frames > $(see .frames) + 1)"
    before=$place
    place=$(see "$control | \"\(.x | round) \(.y | round)\"")
  done
  read -r x y <<<"$place"
}
click() { aim "$1" && click_at "$x" "$y"; }

# Drops a fruit near the middle of the bucket, and waits for it to leave the hand.
drop_by_mouse() { drop click_at "$(see '.size[0] / 2 | floor')" "$(see '.size[1] / 2 | floor')"; }
drop_by_key() { drop press space; }
drop() {
  local ticks
  "$@"
  ticks=$(see .run.ticks)
  await ".run.ticks > $ticks + 40 or .run.phase != \"playing\""
}

# Leaves by the menus, from play, and checks that the process ends well.
quit() {
  press Escape
  click 'Save and leave'
  quit_from_title
}

quit_from_title() {
  aim Quit
  xdotool mousemove --window "$window" "$x" "$y" click 1
  expect_clean_exit
}

kill_game() {
  kill -9 "$game"
  wait "$game" 2>/dev/null || true
  game=
}

expect_clean_exit() {
  local deadline=$((SECONDS + patience)) process=$game
  while kill -0 "$game" 2>/dev/null; do
    ((SECONDS < deadline)) || fail "the game did not exit"
    sleep 0.05
  done
  game=
  wait "$process" || fail "the game exited with status $?"
}
