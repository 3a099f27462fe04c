volatile unsigned sum;

static inline unsigned mix(unsigned s, unsigned i) {
  return s * 31 + i / 7;
}

__attribute__((noinline)) void spin(unsigned n) {
  for (unsigned i = 0; i < n; i++)
    sum = mix(sum, i);
}

int main(void) {
  spin(200000000);
  spin(100000000);
  return 0;
}
