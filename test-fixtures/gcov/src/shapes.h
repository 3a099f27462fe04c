#pragma once

template <typename T> T largest(const T *values, int size) {
  T best = values[0];
  for (int i = 1; i < size; i++)
    if (values[i] > best)
      best = values[i];
  return best;
}

inline int twice(int n) { return n > 50 ? n : 2 * n; }

struct Guard {
  int &count;
  explicit Guard(int &count) : count(count) {}
  virtual ~Guard() { count++; }
};

int other(int n);
