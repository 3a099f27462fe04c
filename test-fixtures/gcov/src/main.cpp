#include "shapes.h"

static int closed;
static Guard outermost(closed);

static int checked(int n) {
  Guard guard(closed);
  if (n % 5 == 4)
    throw n;
  return twice(n);
}

int neverCalled(int n) {
  return n + 1;
}

int main() {
  int sum = 0;
  for (int i = 0; i < 7; i++) for (int j = 0; j < i; j++) sum += j % 2 ? i : j;
  for (int i = 0; i < 77; i++) {
    try {
      sum += checked(i);
    } catch (int) {
      continue;
    }
    switch (i % 3) {
    case 0:
      sum++;
      break;
    default:
      sum += other(i) &&
             sum > 100;
    }
  }
  const int whole[] = {3, 9, 4, 11};
  const double real[] = {2.5, 1.5};
  auto add = [&](int n) { sum += n; };
  add(largest(whole, 4));
  add(largest(real, 2));
  return sum == 0;
}
