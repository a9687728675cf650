# shellcheck shell=bash disable=SC2154
# What every package must hold. Source it with `root` set to the checkout.

require() {
  local file
  for file; do [[ -s $file ]] || { echo "FAILED: $file is missing" >&2; exit 1; }; done
}

# require_licences FOLDER: it goes by what is embedded, so a font that has no licence fails too.
require_licences() {
  local font
  require "$1"/{LICENSE,licences/{third-party,gamepads/SDL_GameControllerDB-LICENSE}.txt}
  for font in "$root"/assets/fonts/*.?tf; do
    font=${font##*/}
    require "$1/licences/fonts/${font%%[-.]*}-OFL.txt"
  done
}
