#include "shapes.h"

__attribute__((noinline)) static int circle(int size) { return 3 * SQUARE(size); }
__attribute__((noinline)) static int square(int size) { return SQUARE(size); }
int (*volatile areas[])(int) = {circle, square, square};
char from[64], to[64];

int never_runs(int size) {
  return size < 0 ? -size : size;
}

__attribute__((noinline)) int classify(int size) {
  switch (size % 5) {
  case 0:
    return 1;
  case 1:
  case 2:
    break;
  default:
    if (size > 90 && size % 2 == 0)
      return 2;
  }
  return clamp(size, 50) + (int)clamp(size * 0.5, 40.0);
}

int main(int count, char **) {
  int sum = 0;
  for (int size = 0; size < 300 * count; size++) {
    sum += areas[size % 3](size % 100);
    sum += classify(size % 100);
    __builtin_memcpy(to, from, size % 7 + 1);
  }
  return sum < 0 ? never_runs(sum) : 0;
}
