/* logstats: reads a web server's access log and prints the busiest page. */
#include <stdio.h>

#include "logstats.h"

static void count_read(Page *page, const Request *request) {
  page->reads++;
  page->bytes += request->bytes;
}

static void count_write(Page *page, const Request *request) {
  page->writes++;
  page->bytes += request->bytes;
}

static void forget(Page *page, const Request *request) {
  page->reads = page->writes = page->bytes = 0;
}

void (*handlers[])(Page *, const Request *) = {count_read, count_write, forget};

__attribute__((noinline))
static void print_busiest(const Table *table) {
  const Page *busiest = table->pages;
  for (size_t slot = 1; slot < SLOTS; slot++)
    if (table->pages[slot].reads > busiest->reads)
      busiest = &table->pages[slot];
  printf("%s: %llu reads\n", busiest->path, (unsigned long long)busiest->reads);
}

int main(void) {
  static Table table;
  char line[256];
  while (fgets(line, sizeof line, stdin)) {
    Request request;
    if (!parse_request(line, &request))
      continue;
    if (request.escaped)
      request.length = decode_path(request.path, request.length);
    Page *page = find_page(&table, request.path, request.length);
    handlers[request.method](page, &request);
  }
  print_busiest(&table);
  return 0;
}
