# shellcheck shell=bash disable=SC2154
# The games that the window is put through on every system. Source it after window.sh, with `pomona`
# set to the command that starts the game.

first_merge() {
  step "Classic: clicks and keys until fruit has merged"
  start "$pomona" --data-dir "$work/classic" --mode classic --seed 1 --size 800x600
  drop_by_mouse
  expect '.run.drops == 1'
  # The server repeats a key that is held for this long, and a repeat must not drop.
  xdotool keydown space
  await ".run.ticks > $(see .run.ticks) + 90"
  send keyup space
  expect '.run.drops == 2'
  keep drop_by_key '.run.merges > 0'
}

resize_and_rest() {
  step "a resize, after which the pointer still hits what it points at"
  xdotool windowsize "$window" 640 800
  await '.size == [640, 800]'
  click Pause
  await '.screen == "pause" and (.moving | not)'

  step "a paused game draws nothing"
  # Proving that nothing happens is the one thing that takes a length of time.
  local paused
  paused=$(see '[.frames, .run.hash]')
  sleep 1
  expect "[.frames, .run.hash] == $paused"
  click Resume
  await '.screen == "play"'
}

# Any merge clears the round and every offer is an affordable sprite, however the game is tuned.
start_harvest() {
  mkdir -p "$work/mod"
  printf 'quotas = [1]\ndrops = 99\ncoins.start = 99\nodds = { tonic = 0, snare = 0 }\n' >"$work/mod/harvest.toml"
  start "$pomona" --data-dir "$saves" --size 800x600 "$@"
  expect '.screen == "title"'
}

reach_market() {
  start_harvest --content "$work/mod" --seed 1 --cards heavy_hitter
  click Harvest
  click Start
  keep drop_by_mouse '.run.merges > 0'
  aim 'Next round'
}

# kill_and_resume [COMMAND]: the run must come back as it was, in COMMAND's game if one is given.
kill_and_resume() {
  local run
  await '.saving | not'
  run=$(see .run)
  kill_game
  pomona=${1:-$pomona} start_harvest
  click Continue
  await '.screen == "shop"'
  expect ".run == $run"
}

# Plays on from the market, gives up, and sets `recorded` to the replay and `final_hash` to its end.
give_up() {
  click 'Next round'
  await '.screen == "play"'
  drop_by_key
  press Escape
  click 'Give up'
  await 'any(.controls[]; .label == "Keep my run")'
  click 'Give up'
  await '.screen == "summary" and (.saving | not)'
  final_hash=$(see .run.hash)
  local shelved=("$saves"/replays/*.replay)
  [[ -f ${shelved[0]} && ${#shelved[@]} == 1 ]] || fail "expected one replay: ${shelved[*]}"
  recorded=${shelved[0]}
  click Title
}

# The card in the middle of the carousel, which is the control nearest to the window's middle.
# shellcheck disable=SC2016 # The variables are jq's.
centre='(.size as [$w, $h] | .controls | min_by((.x - $w / 2 | fabs) + (.y - $h / 2 | fabs)) | .label)'

drag_carousel() {
  step "a dragged carousel in the Nursery"
  local card
  click Nursery
  await '.screen == "nursery"'
  card=$(see "$centre")
  aim "$card"
  send mousemove --window "$window" "$x" "$y" mousedown 1 \
    mousemove --window "$window" $((x - 30)) "$y" mousemove --window "$window" $((x - 90)) "$y" mouseup 1
  await "$centre != \"$card\""
  aim "$card"
  click CLOSE
}

read_offer() {
  local coins
  coins=$(see .run.coins)
  # The first control is the first offer.
  click "$(see '.controls[0].label')"
  click Details
  await 'any(.texts[]; startswith("Guard: "))'
  click BACK
  aim BUY
  expect ".run.coins == $coins"
}

buy() {
  local cards
  cards=$(see '.run.cards | length')
  # A click in the first moment after a dialog does nothing.
  keep click BUY "(.run.cards | length) > $cards"
}

harvest() {
  step "Harvest: from the title through a round"
  saves="$work/Zoë's 果物 saves"
  reach_market

  step "an offer that is read, and a purchase"
  read_offer
  buy

  step "a fusion"
  local cards
  cards=$(see '.run.cards | length')
  click Fuse
  click Confirm
  await "(.run.cards | length) == $cards - 1"

  step "a kill, and a resume with the same state"
  kill_and_resume

  step "play goes on, and giving up shelves the replay"
  give_up
  drag_carousel
  quit_from_title
}

sandbox() {
  step "Sandbox: a graft chosen at the bench, a streak and its receipt"
  mkdir -p "$work/berries"
  echo 'dealt = [0, 0]' >"$work/berries/fruit.toml"
  start "$pomona" --data-dir "$work/sandbox" --size 800x600 --content "$work/berries" \
    --mode sandbox --cards cherry_bomb:3+heavy_hitter,wild_fruit
  keep drop_by_mouse '.run.streak > 0'
  click 'Last merge'
  await 'any(.texts[]; . == "Points × mult so far") and any(.controls[]; .label | startswith("Streak"))'
  click Close
  await 'all(.controls[]; .label != "Close")'
  press q
  click Fuse
  click 'Graft 2'
  click Confirm
  click 'Keep it'
  click Play
  click 'Slot 1'
  await '(.run.cards | length) == 1 and any(.texts[]; . == "Graft: Heavy Hitter")'
  quit
}

watch_replay() {
  step "--replay opens what was recorded"
  start "$pomona" --data-dir "$work/classic" --size 800x600 --replay "$recorded"
  await '.screen == "replays" and any(.controls[]; .label == "Take over")'
  kill_game
}

testbed() {
  step "the testbed opens, and closes on Escape"
  "$pomona" testbed --size 800x600 2>>"$work/stderr" &
  game=$!
  window=$(timeout "$patience" xdotool search --sync --onlyvisible --name '^Pomona$') || fail "no window"
  xdotool windowfocus --sync "$window" key Escape
  expect_clean_exit
}
