# shellcheck shell=bash
# Shared by the checks: the checkout's root, a scratch folder that goes when they end, and assertions.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT

# The JVM would announce these on standard error.
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS JAVA_OPTS

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# check NAME STATUS STDOUT STDERR COMMAND...: the two outputs are shell patterns.
check() {
  local name=$1 expected_status=$2 expected_out=$3 expected_err=$4 status=0
  shift 4
  "$@" >"$scratch/stdout" 2>"$scratch/stderr" </dev/null || status=$?
  # shellcheck disable=SC2053
  if [[ $status != "$expected_status" || $(<"$scratch/stdout") != $expected_out || $(<"$scratch/stderr") != $expected_err ]]; then
    tail -n 40 "$scratch/stdout" "$scratch/stderr" >&2
    fail "$name (exit status $status)"
  fi
  echo "ok: $name"
}

# succeeds NAME STDOUT COMMAND...: with nothing on standard error.
succeeds() {
  check "$1" 0 "$2" "" "${@:3}"
}
