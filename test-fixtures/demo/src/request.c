#include <stdio.h>

#include "logstats.h"

__attribute__((noinline))
static int reject(const char *line, const char *reason) {
  fprintf(stderr, "skipped \"%.40s\": %s\n", line, reason);
  return 0;
}

/* Parses a log line such as "GET /docs/intro 5120". */
int parse_request(const char *line, Request *request) {
  const char *at = line;
  request->method = *at == 'G' ? GET : *at == 'P' ? POST : DELETE;
  while (*at >= 'A' && *at <= 'Z')
    at++;
  if (*at++ != ' ')
    return reject(line, "no method");

  size_t length = 0;
  int escaped = 0;
  for (; *at > ' '; at++) {
    if (length == MAX_PATH - 1)
      return reject(line, "path too long");
    escaped |= *at == '%';
    request->path[length++] = *at;
  }
  request->path[length] = '\0';
  request->length = length;
  request->escaped = escaped;

  unsigned bytes = 0;
  while (*++at >= '0' && *at <= '9')
    bytes = bytes * 10 + (*at - '0');
  request->bytes = bytes;
  return 1;
}

static int hex_digit(char c) {
  if (c >= '0' && c <= '9')
    return c - '0';
  if (c >= 'A' && c <= 'F')
    return c - 'A' + 10;
  return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

/* Undoes %XX escapes, drops the query and folds case and slashes, in place. */
size_t decode_path(char *path, size_t length) {
  size_t out = 0;
  for (size_t in = 0; in < length; in++) {
    char c = path[in];
    if (c == '?' || c == '#')
      break;
    if (c == '%' && in + 2 < length) {
      int high = hex_digit(path[in + 1]);
      int low = hex_digit(path[in + 2]);
      if (high >= 0 && low >= 0) {
        c = (char)(high << 4 | low);
        in += 2;
      }
    } else if (c == '/' && out > 0 && path[out - 1] == '/') {
      continue;
    } else if (c >= 'A' && c <= 'Z') {
      c += 'a' - 'A';
    }
    path[out++] = c;
  }
  if (out > 1 && path[out - 1] == '/')
    out--;
  path[out] = '\0';
  return out;
}
