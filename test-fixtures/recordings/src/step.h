static inline unsigned step(unsigned state) {
  state ^= state << 13;
  state ^= state >> 17;
  return state ^ (state << 5);
}
