# shellcheck shell=bash
# Starting the hub and the kiosk, and learning whether they came up.

# A large database is copied and migrated before the hub answers.
declare -A START_SECONDS=([hub]=600 [kiosk]=60)

# Under --root this machine's own systemd is left alone: nothing runs, unless SYSTEMCTL names another manager.
runs_services() { [[ -z $ROOT || -n ${SYSTEMCTL:-} ]]; }

control() { ! runs_services || "${SYSTEMCTL:-systemctl}" "$@" 9<&-; }

journal() { ! runs_services || "${JOURNALCTL:-journalctl}" --quiet --no-pager "$@"; }

pid_of() { control show --property=MainPID --value "servery-$1"; }

is_running() { [[ $(pid_of "$1") == [1-9]* ]]; }

# printed PART: what its present process has said. By process, as the kiosk's login takes it out of its unit.
printed() { journal --boot --output=cat --identifier="servery-$1" "_PID=$(pid_of "$1")"; }

address_of() {
  printed "$1" | sed -nE "s|^Servery $1 ready at (http://[^ ]+).*|\\1|p" | tail -n 1 |
    sed 's|//0\.0\.0\.0|//127.0.0.1|; s|//\[::]|//[::1]|'
}

answers() {
  local address
  address=$(address_of "$1")
  [[ -n $address ]] || return 1
  [[ $1 == kiosk ]] || curl --fail --silent --globoff --noproxy '*' --max-time 5 --output /dev/null "$address/healthz"
}

# comes_up PART: starts it afresh. It has failed if its process ends, though systemd would go on trying.
comes_up() {
  local pid deadline=$((SECONDS + ${START_SECONDS[$1]}))
  runs_services || return 0
  if control restart "servery-$1"; then
    pid=$(pid_of "$1")
    while [[ $pid != 0 && $(pid_of "$1") == "$pid" ]] && ((SECONDS < deadline)); do
      answers "$1" && return
      sleep 0.2
    done
  fi
  say "The $1 did not come up. Its last words:" >&2
  journal --output=cat --identifier="servery-$1" --lines=15 | sed 's/^/  /' >&2
  return 1
}

restart_all() {
  local part failed=0
  for part in $(installed_parts); do comes_up "$part" || failed=1; done
  return "$failed"
}

# Fails if anything that is installed is not running.
show_status() {
  local part address failed=0
  say '' "Servery $(release_at current)"
  [[ ! -L $OPT/fallback ]] || say 'An upgrade is under way, or was cut off. To end it: sudo servery recover'
  for part in $(installed_parts); do
    if ! is_running "$part"; then
      say '' "The $part is not running. To see why: sudo servery logs"
      failed=1
    elif [[ $part == hub ]]; then
      # After months the journal may have forgotten the start.
      address=$(address_of hub)
      printed hub | "$CURRENT/node" "$CURRENT/deploy/lib/directions.mjs" "${address:-$(hub_on_loopback)}" || failed=1
    else
      say '' "This machine's screen is running, as: $(setting kiosk KIOSK_ROLE)." \
        '  If it shows a six-digit code, enter that in the back office under Settings, Screens.'
    fi
  done
  return "$failed"
}
