#include "shapes.h"

int other(int n) {
  const int values[] = {n, 20, 40};
  const long wide[] = {n, 30};
  return twice(largest(values, 3)) + largest(wide, 2);
}
