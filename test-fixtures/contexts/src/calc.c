/* Recursion, tail calls, calls through pointers and from the C library, and nested inlining. */
#include <stdlib.h>

#define OUT_OF_LINE __attribute__((noinline))

volatile unsigned result;

static inline unsigned rotate(unsigned value, int bits) {
  return value << bits | value >> (32 - bits);
}

static inline unsigned mix(unsigned state, unsigned value) {
  if (value & 4)
    state = rotate(state, 5);
  return (state ^ value) * 16777619u;
}

OUT_OF_LINE unsigned finish(unsigned state) {
  for (unsigned i = 0; i < (state & 31) + 20; i++)
    result = mix(result, i);
  return state + result;
}

/* Only one chain of tail calls leads from here to finish. */
OUT_OF_LINE unsigned second(unsigned state) { return finish(state * 3); }
OUT_OF_LINE unsigned first(unsigned state) { return second(mix(state, result)); }

/* Two chains do from here. */
OUT_OF_LINE unsigned left(unsigned state) { return finish(state + 1); }
OUT_OF_LINE unsigned right(unsigned state) { return finish(state ^ 9); }
unsigned (*volatile sides[])(unsigned) = {left, right};
OUT_OF_LINE unsigned either(unsigned state) { return sides[state >> 9 & 1](state); }

unsigned term(unsigned state, int depth);

OUT_OF_LINE unsigned sum(unsigned state, int depth) {
  return depth == 0 ? mix(state, 1) : term(state, depth - 1) + term(state + 1, depth - 1) * 3;
}

OUT_OF_LINE unsigned term(unsigned state, int depth) {
  return mix(state & 8 ? sum(state >> 1, depth) : sum(state * 5, depth), state);
}

static int compare(const void *one, const void *other) {
  return (int)(first(*(const unsigned *)one) & 0) + (*(const unsigned *)one > *(const unsigned *)other);
}

OUT_OF_LINE unsigned sorted(unsigned state) {
  unsigned values[] = {state, state * 7, state * 11};
  qsort(values, 3, sizeof *values, compare);
  return values[1];
}

OUT_OF_LINE unsigned rarely(unsigned state) { return sum(state, 1) ^ either(state); }

unsigned never_called(unsigned state) { return mix(state, result) + 7; }

int main(void) {
  unsigned state = 1;
  for (int i = 0; i < 250000; i++) {
    state = first(state) + either(mix(state, i));
    state += sum(state, 5);
    if (i % 2 == 0)
      state ^= sorted(state);
    if (i % 8 == 0)
      state += rarely(state);
  }
  return 0;
}
