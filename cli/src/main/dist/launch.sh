# shellcheck shell=sh
# Starts Tempter's JVM. The launchers set $jar and $cache, then source this file with the user's arguments.
# With no $cache, or one that cannot be written, the JVM just starts more slowly.
# Nothing on the usual path starts a process, since each would add a tenth to the start-up time.

fail() {
  echo "tempter: $1" >&2
  exit 4
}

find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; Java 17 or later is needed"
    return
  fi
  IFS=:
  for folder in $PATH; do
    java=${folder:-.}/java
    if [ -f "$java" ] && [ -x "$java" ]; then
      unset IFS
      return
    fi
  done
  fail "no java was found; install Java 17 or later, or set JAVA_HOME"
}

require_java_17() {
  version=$("$java" -version 2>&1 | sed -n 's/.* version "\([0-9][0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || fail "$java is not Java 17 or later; install one, or set JAVA_HOME"
}

trial() {
  list=$draft/$1.list
  shift
  "$java" -XX:DumpLoadedClassList="$list" -jar "$jar" "$@"
}

# A class-data archive more than halves the start-up time. It is made from the classes that trial runs load.
make_archive() {
  [ -n "$cache" ] && mkdir -p "$cache" && draft=$(mktemp -d "$cache/draft.XXXXXX") || return
  "$java" -jar "$jar" gen --preset adversarial --count 2 >"$draft/small"
  "$java" -jar "$jar" gen --rows 4-10 --columns 10-14 --walls 0-20 --steps edge --count 40 >"$draft/large"
  trial 1 solve -j 2 "$draft/small"
  trial 2 solve -j 2 "$draft/large"
  trial 3 count -j 2 "$draft/large"
  trial 4 solve -j 2 --path --stats --timeout 9s --engine split --rules default "$draft/small"
  # Each list numbers its classes afresh, so the numbers go.
  sed 's/ id: [0-9]*$//' "$draft"/*.list | awk '!seen[$0]++' >"$draft/classes"
  "$java" -Xshare:dump -XX:+UseG1GC -XX:SharedClassListFile="$draft/classes" -XX:SharedArchiveFile="$draft/archive" \
    -cp "$jar" && mv -f "$draft/archive" "$cache/classes.jsa"
  ln -sf "$java" "$cache/java" && printf '%s\n' "$jar" >"$draft/made-for" && mv -f "$draft/made-for" "$cache/made-for"
  rm -rf "$draft"
}

# shellcheck disable=SC3013
archive_is_current() {
  [ -n "$cache" ] && [ "$cache/made-for" -nt "$jar" ] && [ "$cache/java" -ef "$java" ] &&
    ! [ "$java" -nt "$cache/made-for" ] && read -r made_for <"$cache/made-for" && [ "$made_for" -ef "$jar" ]
}

find_java
archive=$cache/classes.jsa
if ! archive_is_current; then
  require_java_17
  make_archive >/dev/null 2>&1 </dev/null
  archive_is_current || archive=
fi
# Naming an archive that is not there would also switch off the JDK's own.
[ -f "$archive" ] || archive=

terminals=
[ -t 0 ] && terminals=0
[ -t 1 ] && terminals=${terminals}1
[ -t 2 ] && terminals=${terminals}2

# Java 17 cannot open a file with a name beyond ASCII in the C locale.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# The JVM's own messages stay out of the results.
quiet='-Xlog:disable -XX:-UsePerfData -XX:+DisplayVMOutputToStderr'
# By default the JIT compiles each stage again inside every caller, which takes over a second of the first few.
compiler='-XX:InlineSmallCode=500 -XX:-UseCountedLoopSafepoints -XX:LoopStripMiningIter=0'

# Unlike -jar, -cp does not read the jar's index as long as the archive has every class.
set -f
# shellcheck disable=SC2086
exec "$java" ${archive:+"-XX:SharedArchiveFile=$archive"} $quiet $compiler --enable-native-access=ALL-UNNAMED \
  -Dtempter.terminals="$terminals" ${JAVA_OPTS:-} -cp "$jar" dev.tempter.cli.Main "$@"
