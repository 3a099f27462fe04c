#ifndef HASH_H
#define HASH_H

#include <stddef.h>
#include <stdint.h>

/* FNV-1a. */
static inline uint32_t hash_bytes(const char *bytes, size_t length) {
  uint32_t hash = 2166136261u;
#pragma clang loop unroll(disable)
  for (size_t i = 0; i < length; i++) {
    hash ^= (unsigned char)bytes[i];
    hash *= 16777619u;
  }
  return hash;
}

#endif
