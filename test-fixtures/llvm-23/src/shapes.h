#define SQUARE(x) ((x) * (x))

template <typename T> T clamp(T value, T limit) {
  if (value > limit)
    return limit;
  return value;
}
