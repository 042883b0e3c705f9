# shellcheck shell=bash
# Where things are, and how to change them so that a power cut leaves the old or the new. ROOT is empty on a real
# machine.

OPT=$ROOT/opt/servery
CURRENT=$OPT/current
SETTINGS=$ROOT/etc/servery
UNITS=$ROOT/etc/systemd/system
export DATA=$ROOT/var/lib/servery
umask 022

# A terminal that has gone away must not end an upgrade half way.
say() { printf '%s\n' "$@" 2>/dev/null || true; }

die() {
  say "$@" >&2
  exit 1
}

need_root() { ((EUID == 0)) || die 'This needs the administrator. Run it again with sudo in front.'; }

take_turn() {
  mkdir -p "$OPT"
  exec 9<"$OPT"
  flock --nonblock 9 || die 'Servery is already being installed, upgraded or restored. Wait for that to end.'
}

# id_of USER: by number, because a user under --root is unknown to this machine.
id_of() { awk -F: -v user="$1" '$1 == user { print $3 ":" $4 }' "$ROOT/etc/passwd"; }

# as_user USER [SETPRIV OPTION]... COMMAND...
as_user() {
  local ids
  ids=$(id_of "$1")
  setpriv --reuid="${ids%:*}" --regid="${ids#*:}" --clear-groups --no-new-privs "${@:2}" 9<&-
}

# own_folder USER FOLDER
own_folder() {
  [[ ! -d $2 || $(stat -Lc %u:%g "$2") != "$(id_of "$1")" ]] || return 0
  mkdir -p "$2"
  chown -RH "$(id_of "$1")" "$2"
  chmod 700 "$2"
}

# put FROM TO: leaves a file that is already right untouched.
put() {
  cmp -s "$1" "$2" && return
  install -D -m 644 "$1" "$2.new"
  sync "$2.new"
  mv "$2.new" "$2"
}

# point LINK TARGET
point() {
  [[ $(readlink "$1") != "$2" ]] || return 0
  mkdir -p "${1%/*}"
  ln -sfn "$2" "$1.new"
  mv -T "$1.new" "$1"
  sync "${1%/*}"
}

# release_at LINK: the name of the release that current, previous or fallback leads to, or nothing.
release_at() { [[ ! -L $OPT/$1 ]] || basename "$(readlink "$OPT/$1")"; }

# in_release RELEASE SCRIPT [ARGUMENT]...: as the hub's user, with that release's own Node.
in_release() { (cd / && as_user servery "$OPT/releases/$1/node" "$OPT/releases/$1/$2" "${@:3}"); }

has() { [[ -f $UNITS/servery-$1.service ]]; }

installed_parts() {
  local part
  for part in hub kiosk; do
    if has "$part"; then echo "$part"; fi
  done
}

# setting PART NAME
setting() { [[ ! -f $SETTINGS/$1.conf ]] || sed -nE "s/^$2=[\"']?([^\"']*).*/\\1/p" "$SETTINGS/$1.conf" | tail -n 1; }

# flag_value FLAGS NAME DEFAULT: as on a command line, the last one counts.
flag_value() { if [[ " $1" =~ .*\ $2[\ =]+([^ ]+) ]]; then echo "${BASH_REMATCH[1]}"; else echo "$3"; fi; }

hub_on_loopback() { echo "http://127.0.0.1:$(flag_value "$(setting hub HUB_FLAGS)" --port 80)"; }

# change_setting PART NAME VALUE
change_setting() {
  local file=$SETTINGS/$1.conf
  [[ $(setting "$1" "$2") != "$3" ]] || return 0
  { sed "/^$2=/d" "$file" && printf '%s="%s"\n' "$2" "$3"; } >"$file.new"
  sync "$file.new"
  mv "$file.new" "$file"
}

# place_files PART...: what the current release wants outside its own folder.
place_files() {
  local from=$CURRENT/deploy/system name
  point "$ROOT/usr/local/bin/servery" "$CURRENT/deploy/servery"
  put "$from/stay-awake.conf" "$ROOT/etc/systemd/sleep.conf.d/servery.conf"
  for name in recover "$@"; do
    [[ $name != kiosk ]] || put "$from/kiosk.pam" "$ROOT/etc/pam.d/servery-kiosk"
    put "$from/servery-$name.service" "$UNITS/servery-$name.service"
    point "$UNITS/multi-user.target.wants/servery-$name.service" "../servery-$name.service"
  done
  control daemon-reload
}

uninstall() {
  local part
  for part in $(installed_parts); do control stop "servery-$part"; done
  rm -f "$UNITS"/{,multi-user.target.wants/}servery-{hub,kiosk,recover}.service \
    "$ROOT"/etc/{pam.d/servery-kiosk,systemd/sleep.conf.d/servery.conf,sysusers.d/servery.conf}
  control daemon-reload
  rm -rf "$OPT" "$ROOT/usr/local/bin/servery"
  say 'Servery is uninstalled. These are kept, and installing again takes them up:'
  [[ ! -d $DATA ]] || say "  The restaurant and its backups: $DATA"
  [[ ! -d $DATA-kiosk ]] || say "  This screen's pairing:          $DATA-kiosk"
  say "  Your flags:                     $SETTINGS"
}
