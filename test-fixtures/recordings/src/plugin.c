#include "step.h"

unsigned plugin_work(unsigned state) {
  for (int i = 0; i < 30000000; i++)
    state = step(state) + i;
  return state;
}
