#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hash.h"
#include "logstats.h"

__attribute__((noinline))
void table_full(const Table *table, const char *path) {
  fprintf(stderr, "no room for %s after %zu pages\n", path, table->used);
  exit(1);
}

/* Finds the page for a path, or adds it. */
Page *find_page(Table *table, const char *path, size_t length) {
  uint32_t hash = hash_bytes(path, length);
  size_t slot = hash % SLOTS;
  while (table->pages[slot].path[0] != '\0') {
    Page *page = &table->pages[slot];
    if (page->hash == hash && strcmp(page->path, path) == 0)
      return page;
    slot = (slot + 1) % SLOTS;
  }
  if (table->used == SLOTS - 1)
    table_full(table, path);
  Page *page = &table->pages[slot];
  memcpy(page->path, path, length + 1);
  page->hash = hash;
  table->used++;
  return page;
}
