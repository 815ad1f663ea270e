// Runs a C or C++ solution, and is compiled as either. solution.Driver has the protocol.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

long double joyspell_call(char *name);

static void answer(FILE *answers, char *name) {
  long double result = joyspell_call(name);
  if (result == (long long)result) {
    fprintf(answers, "%lld\n", (long long)result);
  } else {
    fprintf(answers, "!%g\n", (double)result);
  }
  fflush(answers);
}

// answer_afresh answers in a child process, whose globals are a fresh copy.
static void answer_afresh(FILE *answers, char *name) {
#ifdef _WIN32
  answer(answers, name);
#else
  const int answered = 86;
  if (fork() == 0) {
    answer(answers, name);
    _exit(answered);
  }
  int status = 0;
  if (wait(&status) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) != answered) {
    _Exit(1);
  }
#endif
}

static char *read_file(const char *path) {
  FILE *in = fopen(path, "rb");
  fseek(in, 0, SEEK_END);
  long size = ftell(in);
  char *text = (char *)calloc(size + 1, 1);
  rewind(in);
  fread(text, 1, size, in);
  fclose(in);
  return text;
}

int main(int argc, char **argv) {
  // All the names are read first, since a forked child shares a file's position.
  char *name = read_file(argv[1]);
  FILE *answers = fopen(argv[2], "ab");
  int reload = strcmp(argv[3], "reload") == 0;
  fputs("ready\n", answers);
  fflush(answers);

  while (*name != '\0') {
    char *end = strchr(name, '\n');
    *end = '\0';
    if (reload) {
      answer_afresh(answers, name);
    } else {
      answer(answers, name);
    }
    name = end + 1;
  }
  _Exit(0);
}
