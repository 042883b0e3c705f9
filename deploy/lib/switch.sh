# shellcheck shell=bash
# Changing from one release to another. While that is undecided, the link "fallback" names the release that last
# worked, and whoever finds it there (the installer, the servery command, the next boot) settles the matter.

# backup_of RELEASE: the data as that release last left it.
backup_of() { echo "$DATA/before-upgrade/$1.db"; }

# ask_data RELEASE QUESTION [BACKUP]
ask_data() { in_release "$1" deploy/lib/ask-data.mjs "$DATA/servery.db" "${@:2}"; }

# can_read RELEASE
can_read() {
  local format
  format=$(ask_data "$1" format) && ((format <= $(<"$OPT/releases/$1/format")))
}

begin_switch() {
  # From here a closed terminal or Ctrl-C would leave the restaurant without its hub.
  trap '' HUP INT TERM PIPE
  point "$OPT/fallback" "releases/$(release_at current)"
  ! has hub || control stop servery-hub
}

make_current() {
  local parts
  point "$CURRENT" "releases/$1"
  mapfile -t parts < <(installed_parts)
  place_files "${parts[@]}"
}

# put_data_back RELEASE: call it with the hub stopped. What is replaced is set aside, never deleted.
put_data_back() {
  local aside
  if [[ -f $(backup_of "$1") ]]; then
    in_release "$1" dist/hub/servery.js restore --data "$DATA" --from "$(backup_of "$1")" --force |
      sed '/You can start the hub/d'
  else
    [[ $(ask_data "$1" has-restaurant) == no ]] || return
    aside=$(as_user servery mktemp --directory "$DATA/replaced-unused-XXXX") &&
      as_user servery mv "$DATA"/servery.db* "$aside"
  fi
}

# loss_in_going_to RELEASE: the sales that its backup lacks, in words, or nothing.
loss_in_going_to() {
  ask_data "$1" sales-since "$(backup_of "$1")" ||
    echo 'The present data cannot be read. Whatever was sold since the upgrade would be lost.'
}

keep_switch() {
  if [[ $(release_at previous) == "$(release_at current)" ]]; then
    rm "$OPT/previous" "$OPT/fallback"
  else
    mv -T "$OPT/fallback" "$OPT/previous"
  fi
  sync "$OPT"
}

# Ends a switch, from whichever step it had reached, and sets OUTCOME to "kept" or "undone".
settle() {
  local old new
  old=$(release_at fallback) new=$(release_at current)
  trap '' HUP INT TERM PIPE
  if [[ $new != "$old" ]]; then
    make_current "$new"
    # The hub is last: once it is up it sells, and going back is no longer free.
    if { ! has kiosk || comes_up kiosk; } && { ! has hub || comes_up hub; }; then
      keep_switch
      OUTCOME=kept
      return
    fi
    say "Going back to $old."
    ! has hub || control stop servery-hub
    if has hub && ! can_read "$old" && ! { [[ -z $(loss_in_going_to "$old") ]] && put_data_back "$old"; }; then
      keep_switch
      control restart servery-hub
      die "The data could not be put back without asking you, so $new stays, and goes on trying to start." \
        'To see what going back would lose, and decide: sudo servery roll-back'
    fi
  fi
  make_current "$old"
  restart_all || say "$old does not come up either. To see why: sudo servery logs" >&2
  rm "$OPT/fallback"
  sync "$OPT"
  OUTCOME=undone
}

recover() {
  [[ -L $OPT/fallback ]] || return 0
  say 'A change of release was cut off. Ending it now.'
  settle
  say "The change is $OUTCOME: this is Servery $(release_at current)."
}

# With the hub stopped, so that the backup has every order. Tills go on selling meanwhile.
back_up_for() {
  local found
  found=$(ask_data "$1" has-restaurant) || return
  as_user servery mkdir -p -m 700 "$DATA/before-upgrade" || return
  if [[ $found == no ]]; then
    as_user servery rm -f "$(backup_of "$1")"
  else
    in_release "$1" dist/hub/servery.js backup --data "$DATA" --to "$(backup_of "$1")"
  fi
}

upgrade_to() {
  local old
  old=$(release_at current)
  say "Upgrading from $old to $1."
  begin_switch
  if ! has hub || back_up_for "$old"; then
    point "$CURRENT" "releases/$1"
  else
    say 'Servery does not upgrade without a backup.' >&2
  fi
  settle
  [[ $OUTCOME == kept ]] || die "The upgrade failed. This is still Servery $old, with every order."
  trap - HUP INT TERM PIPE
}

# agree_to_lose RELEASE SALES
agree_to_lose() {
  local answer
  say "$1 cannot read the data as it is now, so the backup from before the upgrade would be restored." \
    "${2:-No sale would be lost.}" \
    'Other changes since the upgrade, such as to the menu, would be undone. The present data is set aside, not deleted.' \
    'To go ahead, type yes:'
  read -r answer || true
  [[ $answer == yes ]] || die 'Nothing was changed.'
}

roll_back() {
  local old new lost restoring=''
  old=$(release_at previous) new=$(release_at current)
  [[ -n $old ]] || die 'There is no earlier release on this machine to go back to.'
  if has hub && ! can_read "$old"; then
    [[ -f $(backup_of "$old") || $(ask_data "$old" has-restaurant) == no ]] ||
      die "$old cannot read the data, and there is no backup from its time. Nothing was changed."
    lost=$(loss_in_going_to "$old")
    agree_to_lose "$old" "$lost"
    restoring=1
  fi
  begin_switch
  if [[ -n $restoring && $(loss_in_going_to "$old") != "$lost" ]]; then
    say 'More was sold while the question was open. Run this again to see it.' >&2
  elif [[ -z $restoring ]] || put_data_back "$old"; then
    point "$CURRENT" "releases/$old"
  fi
  settle
  [[ $OUTCOME == kept ]] || die "Not rolled back. This is still Servery $new."
  say "Rolled back from $new to $old."
  [[ -n $restoring ]] || ! has hub || say 'The data is kept as it was.'
}

# Keeps the current release and the one before, with what they use.
prune() {
  local used folder
  used=$(realpath --canonicalize-missing "$OPT"/{current,previous}/{.,node,node_modules} | sed 's|$|/|')
  for folder in "$OPT"/{releases,packages,nodes}/*/; do
    [[ -d $folder && $used != *"$(realpath "$folder")/"* ]] || continue
    rm -rf "$OPT/draft"
    mv -T "${folder%/}" "$OPT/draft"
    rm -rf "$OPT/draft"
  done
  [[ ! -d $DATA/before-upgrade ]] ||
    (cd / && as_user servery find "$DATA/before-upgrade" -type f ! -name "$(release_at previous).db" -delete)
}
