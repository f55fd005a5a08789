/* The serial terminal. */
#include "terminal.h"

#include "log_lines.h"

#include <poll.h>
#include <unistd.h>

static bool line_is_open, input_ended;

void terminal_show(void *context, const char *text, size_t size) {
  (void)context;
  if (!size) return;
  line_is_open = text[size - 1] != '\n';
  log_print_text(text, size);
}

void terminal_end_line(void) {
  if (line_is_open) terminal_show(NULL, "\n", 1);
}

/* A job in the background would be stopped for reading its terminal. */
static bool has_input(void) {
  struct pollfd input = {STDIN_FILENO, POLLIN};
  return poll(&input, 1, 0) == 1 && (!isatty(STDIN_FILENO) || tcgetpgrp(STDIN_FILENO) == getpgrp());
}

/* A line ends in both CR and LF, since firmware waits for one or the other. */
void terminal_type(machine *board) {
  char byte;
  while (!input_ended && board->typed_count + 2 <= sizeof board->typed && has_input()) {
    input_ended = read(STDIN_FILENO, &byte, 1) != 1;
    if (input_ended || byte == '\r') continue;
    if (byte == '\n') machine_type(board, "\r", 1);
    machine_type(board, &byte, 1);
  }
}
