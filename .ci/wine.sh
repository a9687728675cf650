# shellcheck shell=bash disable=SC2154
# A Windows of the calling script's own, in $work. Source it after window.sh, with `root` set to
# the checkout.

start_wine() {
  # Wine names its user after USER, which puts these letters in the path of the usual data folder.
  export WINEPREFIX=$work/wine USER='Zoë 果物' WINEDEBUG=-all,err+all
  # Without these, Wine offers to download .NET and a browser, and writes to the desktop's menus.
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  trap 'wineserver --kill || true; wineserver --wait; clean_up' EXIT
  mkdir "$WINEPREFIX"
  wineserver --persistent
  wineboot --init >"$work/wineboot.log" 2>&1 || { cat "$work/wineboot.log"; exit 1; }

  local system=$WINEPREFIX/drive_c/windows/system32
  x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" "$root/.ci/wine/bcryptprimitives.c"
  x86_64-w64-mingw32-gcc -o "$system/shell.exe" "$root/.ci/wine/shell.c"
}

# become PROGRAM.exe ARGUMENT...: replaces this shell, so that its process id is the program's.
# Absolute paths are handed over as Windows writes them.
become() {
  local argument arguments=()
  for argument in "${@:2}"; do
    [[ $argument != /* ]] || argument=Z:${argument//\//\\}
    arguments+=("$argument")
  done
  exec wine "$1" "${arguments[@]}"
}

# in_terminal COMMAND [FILE]: prints what a console shows of the command, whose output may go to FILE.
in_terminal() {
  script --quiet --command "stty cols 200 rows 100; wine shell.exe '$1' ${2:-}" /dev/null </dev/null |
    sed -E 's/\x1b\[[0-9]*C/ /g; s/\x1b\[[0-9;?]*[A-Za-z]//g'
}
