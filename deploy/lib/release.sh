# shellcheck shell=bash
# From a checkout to a folder under releases/. Nothing here touches what is running, and each folder gets its
# name only once it is whole.

SOURCES=(.npmrc package.json package-lock.json tsconfig.json deploy displays hub shared)
SHIPPED=(package.json package-lock.json deploy dist)

# fingerprint PATH...: of those parts of the checkout.
fingerprint() { (cd "$CHECKOUT" && find "$@" -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum); }

short_hash() { sha256sum | cut -c 1-8; }

version() { sed -nE 's/^  "version": "(.*)",$/\1/p' "$CHECKOUT/package.json"; }

source_release() { echo "$(version)-$(fingerprint "${SOURCES[@]}" | short_hash)"; }

prebuilt_release() { echo "$(version)-$({ fingerprint "${SHIPPED[@]}" && node --version; } | short_hash)"; }

# get_packages PACKAGE...
get_packages() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if [[ -n $ROOT ]]; then
    say "With --root these system packages are not installed: ${missing[*]}"
    return
  fi
  say "Installing from the system's own packages: ${missing[*]}"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --yes --option DPkg::Lock::Timeout=300)
  { "${apt[@]}" update && "${apt[@]}" install --no-install-recommends "${missing[@]}"; } ||
    die 'Those packages could not be installed; the cause is above. Check the internet, then run this again.'
}

fresh_draft() {
  rm -rf "$OPT/draft"
  mkdir "$OPT/draft"
}

# keep_draft FOLDER
keep_draft() {
  chmod -R u=rwX,go=rX "$OPT/draft"
  mkdir -p "${1%/*}"
  sync --file-system "$OPT/draft"
  mv -T "$OPT/draft" "$1"
}

# Sets NODE. Servery has a Node of its own: Debian 12's is too old, and an upgrade of any system's Node would
# leave SQLite compiled for the wrong one.
get_node() {
  local sum file address folder
  read -r sum file < <(grep -F "linux-$(dpkg --print-architecture | sed s/amd64/x64/).tar" "$CHECKOUT/deploy/node.sha256")
  folder=$OPT/nodes/${file%.tar.xz}
  NODE=$folder/bin/node
  [[ ! -d $folder ]] || return 0
  address=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/$(cut -d - -f 2 <<<"$file")/$file
  say "Downloading $address"
  fresh_draft
  curl --fail --location --silent --show-error --retry 3 --speed-limit 1000 --speed-time 60 \
    --output "$OPT/draft/$file" "$address" ||
    die "Node could not be downloaded. Check the internet and this machine's date, then run this again."
  if [[ $(sha256sum <"$OPT/draft/$file") != "$sum  -" ]]; then
    rm -r "$OPT/draft"
    die "What came from $address does not have the checksum in deploy/node.sha256, so it was thrown away."
  fi
  tar --extract --file "$OPT/draft/$file" --directory "$OPT/draft" --strip-components=1 --no-same-owner
  rm "$OPT/draft/$file"
  keep_draft "$folder"
}

# The packages' own scripts run as a user who cannot read the restaurant, and give way to a hub that is serving.
# SQLite is compiled here, as its ready-made binary would come with no checksum. node_modules stays for next time.
build() {
  local folder=$OPT/build
  own_folder servery-build "$folder"
  (cd "$folder" && rm -rf dist "${SOURCES[@]}")
  tar --create --directory "$CHECKOUT" "${SOURCES[@]}" | as_user servery-build tar --extract --directory "$folder"
  as_user servery-build env --chdir="$folder" HOME="$folder" PATH="${NODE%/*}:$PATH" \
    npm_config_build_from_source=true npm_config_nodedir="${NODE%/bin/node}" npm_config_update_notifier=false \
    nice -n 19 "$NODE" deploy/prepare.mjs </dev/null ||
    die 'The release could not be built. Whatever was running is untouched.'
}

# copy FROM TAR_ARGUMENT...: into the draft, as root's.
copy() { tar --create --directory "$@" | tar --extract --directory "$OPT/draft" --no-same-owner; }

# assemble RELEASE BUILT_FOLDER NODE: releases with the same lockfile and Node share their packages.
assemble() {
  local packages
  packages=$({ fingerprint package-lock.json && "$3" --version; } | short_hash)
  if [[ ! -d $OPT/packages/$packages ]]; then
    fresh_draft
    "$3" "$CHECKOUT/deploy/lib/runtime-packages.mjs" "$2" |
      copy "$2" --exclude={better-sqlite3/deps,obj.target,'*.a','*.map','*.d.ts','*.d.cts'} --files-from=-
    keep_draft "$OPT/packages/$packages"
  fi
  fresh_draft
  copy "$CHECKOUT" package.json deploy
  copy "$2" dist
  ln -s "../../packages/$packages/node_modules" "$OPT/draft/node_modules"
  ln -s "$3" "$OPT/draft/node"
  # The newest database format that it reads.
  find "$CHECKOUT/hub/core/db/migrations" -name '[0-9]*.ts' ! -name '*.test.ts' | wc -l >"$OPT/draft/format"
  keep_draft "$OPT/releases/$1"
}

# make_release RELEASE PREBUILT
make_release() {
  [[ ! -d $OPT/releases/$1 ]] || return 0
  say "Preparing Servery $1."
  if [[ -n $2 ]]; then
    assemble "$1" "$CHECKOUT" "$(realpath "$(command -v node)")"
  else
    get_node
    build
    assemble "$1" "$OPT/build" "$NODE"
  fi
}
