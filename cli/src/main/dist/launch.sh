# shellcheck shell=sh disable=SC3013,SC3045,SC2086
# Starts Tempter's JVM. The launchers set $jar and $cache, then source this file with the user's arguments.
# With no $cache, or one that cannot be written, the JVM just starts more slowly.
# The usual path runs as few programs as it can, since each adds to the start-up time.

# The JVM's own messages stay out of the results.
quiet='-Xlog:disable -XX:-UsePerfData -XX:+DisplayVMOutputToStderr'
# By default the JIT compiles each stage again inside every caller, which takes over a second of the first few.
compiler='-XX:InlineSmallCode=500 -XX:FreqInlineSize=110 -XX:-UseCountedLoopSafepoints -XX:LoopStripMiningIter=0'
# And it compiles each short loop twice: once to replace the running loop, and once as a method.
compiler="$compiler -XX:Tier4BackEdgeThreshold=400000"
# And it waits for hundreds of calls, even of a method that loops over hundreds of cases in each.
compiler="$compiler -XX:Tier3MinInvocationThreshold=8 -XX:Tier3BackEdgeThreshold=5000 -XX:Tier4MinInvocationThreshold=40"
# Counting the calls that it has inlined anyway only slows the code that waits for the optimising compiler.
compiler="$compiler -XX:-C1ProfileInlinedCalls"
# By default the archive is moved to a random address, which rewrites every pointer in it.
in_place='-XX:ArchiveRelocationMode=0'
# The archive is made with the same flags, since it holds the module graph, which depends on them.
access='--enable-native-access=ALL-UNNAMED --add-opens=java.base/java.io=ALL-UNNAMED'
# Not every JVM has every flag: Zero, for one, has no JIT.
flags="-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions $quiet $compiler $in_place $access"

# Clusters limit a job's address space, of which the JVM and the C library reserve far more than they use. A JVM that
# then finds none left prints its crash report on standard output, and exits with 1. So they are given less, and the heap a
# third; the rest is for threads and buffers.
address_kb=$(ulimit -v 2>/dev/null)
spare_kb=262144
frugal=
if [ "${address_kb:-unlimited}" != unlimited ]; then
  export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"
  frugal="-XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=128m -XX:ErgoHeapSizeLimit=$((address_kb / 3))k"
  flags="$flags $frugal"
fi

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

# Unlike -version, -fullversion starts no JVM, so bad options cannot pass for an old Java.
require_java_17() {
  version=$(unset JDK_JAVA_OPTIONS && "$java" -fullversion 2>&1 | sed -n 's/.* version "\([0-9][0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || fail "$java is not Java 17 or later; install one, or set JAVA_HOME"
}

# A folder of the cache serves one Java and one jar. It keeps a link to each, and a file with its date. The dates must
# be equal, since an upgrade may bring files that are older than the archive.
note_file() {
  ln -sf "$(readlink -f "$1" || echo "$1")" "$2" && touch -r "$1" "$2.date"
}

is_noted() {
  [ "$1" -ef "$2" ] && [ -f "$2.date" ] && ! [ "$1" -nt "$2.date" ] && ! [ "$1" -ot "$2.date" ]
}

find_archive() {
  [ -n "$cache" ] && for folder in "$cache"/*/; do
    if is_noted "$java" "${folder}java" && is_noted "$jar" "${folder}jar" && [ -f "${folder}classes.jsa" ]; then
      archive=${folder}classes.jsa
      return
    fi
  done
  return 1
}

# A class-data archive more than halves the start-up time. It is made from the classes that a trial run loads.
# Java 25's AOT cache cannot hold picocli, so it would slow every command line with an option.
dump_archive() {
  "$java" $flags -XX:DumpLoadedClassList="$1/loaded" -cp "$jar" dev.tempter.cli.TrialRun "$1" &&
    # To resolve constants ahead, Java 25 links picocli, and then refuses to archive bytecode that old.
    grep -v '^@cp' "$1/loaded" >"$1/classes" &&
    # Only G1 archives heap objects, and a small machine would choose another collector.
    "$java" $flags -Xshare:dump -XX:+UseG1GC -XX:SharedClassListFile="$1/classes" \
      -XX:SharedArchiveFile="$1/classes.jsa" -cp "$jar"
}

# A failure is tried again by the next run, but no more than twice in an hour, since each attempt takes seconds.
make_archive() (
  unset JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS
  folder=$cache/$({ readlink -f "$java" "$jar" || echo "$java $jar"; } | cksum | tr ' ' -)
  [ -n "$cache" ] && [ -z "$(find "$folder/failed-before" -mmin -60)" ] || exit
  mkdir -p "$folder" && draft=$(mktemp -d "$folder/draft.XXXXXX") || exit
  trap 'rm -rf "$draft"' EXIT
  trap 'exit 130' HUP INT TERM
  rm -f "$folder/started-with"
  dump_archive "$draft" && mv -f "$draft/classes.jsa" "$folder" &&
    note_file "$java" "$folder/java" && note_file "$jar" "$folder/jar" && find_archive && exit
  mv -f "$folder/failed" "$folder/failed-before"
  touch "$folder/failed"
)

# A JVM that cannot start exits with 1, which is a verdict of verify. To see that afterwards, this shell would have to
# stay between the user and the JVM's signals; so settings that are not known to work get a dry run first.
require_start() {
  settings="${JAVA_OPTS:-}|${JDK_JAVA_OPTIONS:-}|${JAVA_TOOL_OPTIONS:-}|${_JAVA_OPTIONS:-}|$address_kb"
  record=${archive:+${archive%/*}/started-with}
  # A dry run would wait for the debugger, and Java 25 refuses an archive beside an option of its AOT cache.
  case $settings in *jdwp*) return ;; *-XX:AOT*) archive= ;; esac
  [ -f "$record" ] && [ -r "$record" ] && IFS= read -r known <"$record" && [ "$known" = "$settings" ] && return
  # Without those of our flags that would hide a misspelt flag of the user's, and with room to spare under a limit.
  if ! complaint=$(
    [ -z "$frugal" ] || ulimit -v $((address_kb > spare_kb ? address_kb - spare_kb : 1024))
    "$java" -XX:+UnlockDiagnosticVMOptions -XX:ErrorFile=/dev/null ${archive:+"-XX:SharedArchiveFile=$archive"} \
      $frugal ${JAVA_OPTS:-} --dry-run -cp "$jar" dev.tempter.cli.Main 2>&1 </dev/null
  ); then
    printf '%s\n' "$complaint" >&2
    fail "$java cannot start; check JAVA_OPTS, Java's own option variables, and the limits on memory"
  fi
  [ -z "$record" ] || printf '%s\n' "$settings" 2>/dev/null >"$record"
}

# Java opens no file with a name beyond ASCII in the C locale, on which it also falls back if any part of the user's
# locale is not installed.
require_locale() {
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX | C.UTF-8) ;;
    *) case $(locale charmap 2>&1) in *locale* | ANSI_X3.4-1968 | US-ASCII) ;; *) return ;; esac ;;
  esac
  export LC_ALL=C.UTF-8
}

find_java
require_locale
# Naming an archive that is not there would also switch off the JDK's own.
archive=
if ! find_archive; then
  require_java_17
  make_archive >/dev/null 2>&1 </dev/null
  [ $? != 130 ] || exit 130
  find_archive
fi
set -f
require_start

terminals=
[ -t 0 ] && terminals=0
[ -t 1 ] && terminals=${terminals}1
[ -t 2 ] && terminals=${terminals}2

# Unlike -jar, -cp does not read the jar's index as long as the archive has every class.
exec "$java" ${archive:+"-XX:SharedArchiveFile=$archive"} $flags \
  -Dtempter.terminals="$terminals" ${JAVA_OPTS:-} -cp "$jar" dev.tempter.cli.Main "$@"
