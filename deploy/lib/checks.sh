# shellcheck shell=bash
# What is asked of a machine before anything on it is changed.

refuse() { die "$@" 'Nothing was changed.'; }

check_system() {
  local system
  if [[ -f $ROOT/etc/os-release ]]; then
    system=$(sed -nE 's/^(ID|VERSION_ID)="?([^"]*)"?$/\2/p' "$ROOT/etc/os-release" | sort -r | xargs)
    [[ $system =~ ^(debian|raspbian)\ 1[23]$ ]] ||
      refuse "This installer is for Debian 12 or 13 and Raspberry Pi OS, and this is $system." \
        'On another system, run the hub with: npm start'
  fi
  [[ $(dpkg --print-architecture) =~ ^(amd64|arm64)$ ]] ||
    refuse 'Servery needs a 64-bit system (amd64 or arm64). On a Raspberry Pi, choose Raspberry Pi OS Lite (64-bit).'
  [[ -n $ROOT || -d /run/systemd/system ]] || refuse 'Servery is started by systemd, which is not running here.'
}

# check_room MEGABYTES
check_room() {
  local folder=$OPT free
  until [[ -d $folder/ ]]; do folder=${folder%/*}; done
  free=$(df --block-size=1M --output=avail "$folder/" | tail -n 1)
  ((free >= $1)) || refuse "Installing needs $1 MB free in $folder/, which has $((free)) MB."
}

# check_ports HUB_FLAGS
check_ports() {
  local flag port
  runs_services && command -v ss >/dev/null || return 0
  for flag in --port=80 --https-port=443; do
    port=$(flag_value "$1" "${flag%=*}" "${flag#*=}")
    [[ $port =~ ^[0-9]+$ ]] || refuse "${flag%=*} takes a number, not $port."
    [[ $port == 0 || -z $(ss --no-header --listening --tcp --numeric "sport = :$port") ]] ||
      refuse "Another program is using port $port. Stop it, or give the hub another port:" \
        "  --hub-flags '${flag%=*} $((${flag#*=} + 8000))'"
  done
}

check_no_desktop() {
  [[ -L $UNITS/display-manager.service && $(readlink "$UNITS/default.target") != *multi-user.target ]] || return 0
  refuse 'This machine starts a desktop, and the kiosk needs the display to itself. To start without the desktop:' \
    '  sudo systemctl set-default multi-user.target && sudo reboot' \
    'Then run this again. The desktop stays installed, and "set-default graphical.target" brings it back.'
}

check_prebuilt() {
  local node
  node=$(command -v node) || refuse '--prebuilt needs the Node that built this checkout, and there is no node on the PATH.'
  [[ -n $ROOT || ! $(realpath "$node") =~ ^/(home|root)/ ]] ||
    refuse "The hub may not read home folders, so it cannot use $node. Leave out --prebuilt."
  [[ -f $CHECKOUT/dist/hub/servery.js && -d $CHECKOUT/dist/screens && -d $CHECKOUT/node_modules ]] ||
    refuse 'This checkout is not built. Leave out --prebuilt, or first run: node deploy/prepare.mjs'
}
