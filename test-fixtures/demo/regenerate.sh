#!/usr/bin/env bash
source "$(dirname "$0")/../common.sh"
rm -rf bin profiles expected
mkdir bin profiles expected

# access_log LINES PAGES ESCAPED_PERCENT POST_PERCENT SECTION
access_log() {
  awk -v lines="$1" -v pages="$2" -v escaped="$3" -v posts="$4" -v section="$5" 'BEGIN {
    srand(7)
    for (i = 0; i < lines; i++)
      printf "%s /%s/%s-%d %d\n", rand() * 100 < posts ? "POST" : "GET", section,
        rand() * 100 < escaped ? "Caf%C3%A9%20Menu" : "getting-started", rand() * rand() * pages, rand() * 90000
  }'
}

# sample NAME: profiles bin/logstats on the log that comes on stdin
sample() {
  cat >"$1.log"
  branchtrace -i 20 -o "$1.trace" bin/logstats <"$1.log"
  llvm-profgen-22 --binary bin/logstats --perfscript "$1.trace" --populate-profile-symbol-list \
    --output "profiles/$1.afdo"
  "$TOOLS/expected-samples.py" "profiles/$1.afdo" bin/logstats "$RECORDED" "expected/$1"
}

clang-22 "${SAMPLE_FLAGS[@]}" src/*.c -o bin/logstats
access_log 2000000 300 33 8 docs | sample production
access_log 600000 600 0 0 archive/2019/mailing-lists/announcements | sample crawler

clang-22 -O2 -g "$REMAP" -fprofile-generate src/*.c -o bin/logstats-instrumented
access_log 50000 100 0 5 docs | LLVM_PROFILE_FILE=profiles/load-test-1.profraw bin/logstats-instrumented
access_log 20000 200 0 40 api | LLVM_PROFILE_FILE=profiles/load-test-2.profraw bin/logstats-instrumented

clang-22 -O1 -g "$REMAP" -fprofile-instr-generate -fcoverage-mapping src/*.c -o bin/logstats-coverage
LLVM_PROFILE_FILE=coverage.profraw bin/logstats-coverage <production.log
llvm-profdata-22 merge coverage.profraw -o profiles/coverage.profdata
coverage_lines 22 profiles/coverage.profdata bin/logstats-coverage >expected/coverage.lines.tsv

keep bin profiles expected
