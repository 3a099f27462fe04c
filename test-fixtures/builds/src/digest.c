#include "mix.h"

volatile unsigned complaints;

__attribute__((noinline, cold)) static unsigned complain(unsigned state) {
  complaints += state;
  return 1;
}

__attribute__((noinline)) unsigned scramble(unsigned state) {
  if (state & 64)
    return mix(state, state >> 7);
  return state + 3;
}

__attribute__((noinline)) unsigned digest(unsigned seed, int rounds) {
  unsigned state = seed;
  for (int i = 0; i < rounds; i++) {
    state = mix(state, i);
    if (state == 12345 && seed == 54321)
      return complain(state);
    if (i % 4 == 0)
      state ^= scramble(state);
  }
  return state;
}

unsigned never_called(unsigned state) {
  return mix(state, complaints) + 7;
}
