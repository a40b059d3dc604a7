# shellcheck shell=bash
# Finds a JDK and installs system packages, for the launcher and the installer build. Writes only to standard error.

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

is_jdk_25() {
  local version
  [[ (-x $1/bin/javac || -x $1/bin/javac.exe) && -r $1/release ]] || return 1
  version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
  [[ ${version:-0} -ge 25 ]]
}

find_jdk() {
  local on_path='' home
  if command -v javac >/dev/null; then
    on_path=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
  fi
  for home in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /opt/java/* "${HOME:-}"/.sdkman/candidates/java/* \
    "${HOME:-}"/.jdks/* /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home; do
    if is_jdk_25 "$home"; then
      printf '%s' "$home"
      return
    fi
  done
  fail "Luckbench needs a JDK 25 or newer, and none was found." \
    "Install one (for example from https://adoptium.net), or point JAVA_HOME at it."
}

# Debian 13 and Ubuntu 24.04 added "t64" to some names.
is_installed() {
  dpkg-query -W -f '${db:Status-Status}\n' "$1" "$1t64" 2>/dev/null | grep -x installed >/dev/null || [[ ${PIPESTATUS[1]} -eq 0 ]]
}

ensure_packages() {
  local missing=() sudo=() package answer
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  [[ $(id -u) -eq 0 ]] || sudo=(sudo)
  local advice="Luckbench needs these system packages for this: ${missing[*]}"
  local by_hand="Install them with: sudo apt-get install ${missing[*]}"
  if [[ -t 0 && -t 2 ]]; then
    read -r -p "$advice. Install them now? [Y/n] " answer
    [[ $answer =~ ^([Yy].*)?$ ]] || fail "$by_hand"
  elif [[ ${#sudo[@]} -gt 0 ]]; then
    fail "$advice" "$by_hand"
  else
    printf 'Installing %s\n' "${missing[*]}" >&2
  fi
  "${sudo[@]}" apt-get update -qq </dev/null >&2 || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    </dev/null >&2 || fail "$by_hand"
}

ensure_maven() {
  command -v mvn >/dev/null || ensure_packages maven
  command -v mvn >/dev/null || fail "Building Luckbench needs Maven: https://maven.apache.org/install.html"
}
