/* Writes the generated C. */
#include "job.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

enum { HEADER_BYTES_MAX = 128 << 20 };

char *import_identifier(import_job *job, const char *text) {
  char *identifier = import_zeroed(job, strlen(text) + 1, 1), *end = identifier;
  bool gap = false;
  for (const uint8_t *letter = (const uint8_t *)text; *letter; letter++) {
    bool kept = isalnum(*letter);
    if (kept && gap && end != identifier) *end++ = '_';
    if (kept) *end++ = (char)tolower(*letter);
    gap = !kept;
  }
  return identifier;
}

const char *import_symbol(import_job *job, const char *text, const char *suffix) {
  const char *name = job->wanted.name, *word = import_identifier(job, text);
  if (!*word) word = "unnamed";
  const char *plain = import_format(job, "%s_%s_%s", name, word, suffix);
  const char *symbol = plain;
  int uses = (int)json_integer_value(json_object_get(job->symbols, plain));
  while (json_object_get(job->symbols, symbol)) {
    symbol = import_format(job, "%s_%s_%d_%s", name, word, ++uses, suffix);
  }
  json_object_set_new(job->symbols, plain, json_integer(uses));
  json_object_set_new(job->symbols, symbol, json_integer(1));
  return symbol;
}

const char *import_stem(import_job *job, const char *text, const char *suffix) {
  const char *symbol = import_symbol(job, text, suffix);
  return import_format(job, "%.*s", (int)(strlen(symbol) - strlen(suffix) - 1), symbol);
}

void import_put_string(import_job *job, const char *text) {
  /* Many objects can inherit one long text. */
  if (ftell(job->header) > HEADER_BYTES_MAX) {
    import_refuse(job, "the header would be over the limit of %d MB", HEADER_BYTES_MAX >> 20);
  }
  fputc('"', job->header);
  for (const uint8_t *letter = (const uint8_t *)text; *letter; letter++) {
    /* '?' could begin a trigraph, and '*' could end a comment. */
    bool plain = isprint(*letter) && !strchr("\"\\?*", *letter);
    fprintf(job->header, plain ? "%c" : "\\%03o", *letter);
  }
  fputc('"', job->header);
}

void import_put(import_job *job, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(job->header, format, arguments);
  va_end(arguments);
}

void import_define(import_job *job, const char *format, ...) {
  fputs("\nstatic const ", job->header);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(job->header, format, arguments);
  va_end(arguments);
  fputs(" __attribute__((unused)) = ", job->header);
}

void import_put_bytes(import_job *job, const uint8_t *bytes, size_t count, size_t per_line) {
  fputc('{', job->header);
  for (size_t i = 0; i < count; i++) {
    if (i % per_line == 0) fputs("\n    ", job->header);
    fprintf(job->header, "%d,", bytes[i]);
  }
  fputs("\n};\n", job->header);
}
