#include "mix.h"

volatile int rounds = 40;
volatile unsigned result;

int main(void) {
  for (int i = 0; i < 3000000; i++) {
    result = digest(i, rounds);
    result = scramble(result);
  }
  return 0;
}
