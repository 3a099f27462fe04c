#pragma once

template <class T> T product(const T *values, int count) {
  T result = 1;
  for (int i = 0; i < count; i++)
    result *= values[i];
  return result;
}
