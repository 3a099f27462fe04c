static inline unsigned mix(unsigned state, unsigned value) {
  state ^= value;
  return state * 16777619u;
}

unsigned digest(unsigned seed, int rounds);
unsigned scramble(unsigned state);
