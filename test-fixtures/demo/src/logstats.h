#ifndef LOGSTATS_H
#define LOGSTATS_H

#include <stddef.h>
#include <stdint.h>

enum { MAX_PATH = 96, SLOTS = 1024 };
enum Method { GET, POST, DELETE };

typedef struct {
  enum Method method;
  char path[MAX_PATH];
  size_t length;
  int escaped;
  unsigned bytes;
} Request;

typedef struct {
  char path[MAX_PATH];
  uint32_t hash;
  uint64_t reads, writes, bytes;
} Page;

typedef struct {
  Page pages[SLOTS];
  size_t used;
} Table;

int parse_request(const char *line, Request *request);
size_t decode_path(char *path, size_t length);
Page *find_page(Table *table, const char *path, size_t length);
_Noreturn void table_full(const Table *table, const char *path);

#endif
