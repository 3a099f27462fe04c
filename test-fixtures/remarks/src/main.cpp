#include "total.h"

extern "C" int rand();
int step(int);
float floats[1000];
double doubles[1000];
int ints[1000];

__attribute__((noinline)) void scale(float *out, const float *factor, int count) {
  for (int i = 0; i < count; i++) {
    out[i] *= *factor;
    ints[i] = step(i) + rand();
  }
}

__attribute__((noinline)) void add(int count) {
  for (int i = 0; i < count; i++)
    ints[i] += 3;
}

__attribute__((noinline)) float rarely(int count) {
  float sum = 0;
  for (int i = 0; i < count; i++)
    sum *= floats[i];
  return sum;
}

int main(int argc, char **) {
  volatile double sink = rarely(argc + 2);
  for (int round = 0; round < 100; round++) {
    scale(floats, floats + 999, 499 + argc);
    add(599 + argc);
    sink = product(floats, 999 + argc) + product(doubles, 999 + argc);
  }
}
