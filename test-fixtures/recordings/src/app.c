#include <dlfcn.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "step.h"

volatile unsigned result;

__attribute__((noinline)) static unsigned spin(unsigned state, int rounds) {
  for (int i = 0; i < rounds; i++)
    state = step(state);
  return state;
}

__attribute__((noinline)) static unsigned descend(int depth) {
  if (depth == 0)
    return spin(1, 40000000);
  result = descend(depth - 1);
  return result;
}

static void *in_thread(void *unused) {
  result = spin(2, 20000000);
  return unused;
}

__attribute__((noinline)) static int run_plugin(const char *path) {
  unsigned (*work)(unsigned) = dlsym(dlopen(path, RTLD_NOW), "plugin_work");
  result = work(3);
  return 0;
}

int main(int count, char **words) {
  if (count > 1)
    return run_plugin(words[1]);
  if (fork() == 0)
    return execl(words[0], words[0], "bin/libplugin.so", NULL);
  pthread_t thread;
  pthread_create(&thread, NULL, in_thread, NULL);
  result = descend(4);
  pthread_join(thread, NULL);
  return wait(NULL) < 0;
}
