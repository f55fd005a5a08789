/* The serial port's commands: a word, and for a setting perhaps a value. */
#include "serial.h"

#include "engine/bytes.h"
#include "engine/port.h"
#include "engine/shell/extras.h"
#include "engine/shell/self_test.h"

enum { ANSWER_SIZE = 112, WORDS_MAX = 2, DELETE = 0x7F };

static struct {
  char text[TH_SERIAL_LINE_MAX + 1];
  int length;
  bool too_long;
} line;

typedef struct {
  char text[ANSWER_SIZE];
  int length;
} answer;

static char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static void add(answer *out, const char *before, const char *word) {
  out->length += th_format(out->text + out->length, ANSWER_SIZE - out->length, "%s", before);
  int start = out->length;
  out->length += th_format(out->text + start, ANSWER_SIZE - start, "%s", word);
  for (int i = start; i < out->length; i++) {
    out->text[i] = lower(out->text[i]);
  }
}

/* ---- Settings ---- */

static void show_setting(const char *opening, th_setting setting) {
  answer out = {0};
  add(&out, opening, th_setting_key(setting));
  add(&out, " ", th_setting_word(setting, th_setting_get(setting)));
  for (int value = 0; value < TH_SETTING_VALUES_MAX; value++) {
    const char *word = th_setting_word(setting, value);
    if (word) add(&out, value ? " " : " (", word);
  }
  add(&out, ")", "");
  th_port_log(out.text);
}

static void save(void) {
  th_port_log(th_settings_save() ? "OK saved" : "ERROR not saved: it lasts until power-off");
}

static bool is_word(const char *typed, const char *word) {
  while (*typed && *typed == lower(*word)) {
    typed++, word++;
  }
  return !*typed && !*word;
}

static void change(th_setting setting, const char *typed) {
  for (int value = 0; value < TH_SETTING_VALUES_MAX; value++) {
    const char *word = th_setting_word(setting, value);
    if (!word || !is_word(typed, word)) continue;
    th_setting_set(setting, value);
    save();
    return;
  }
  show_setting("ERROR no such value; still ", setting);
}

/* ---- Commands ---- */

static void show(void) {
  for (th_setting setting = 0; setting < TH_SETTING_COUNT; setting++) {
    if (th_setting_offered(setting)) show_setting("SET ", setting);
  }
}

static void restore_defaults(void) {
  for (th_setting setting = 0; setting < TH_SETTING_COUNT; setting++) {
    th_setting_set(setting, th_setting_default(setting));
  }
  if (th_port_board()->one_finger) th_settings_calibrate((th_calibration){0});
  save();
}

static void open_test_page(void) { th_extras_open(TH_PAGE_TEST); }

static void log_pin(const char *role, int pin) {
  char text[ANSWER_SIZE];
  th_format(text, sizeof text, "PIN %s=%d", role, pin);
  if (pin != TH_NO_PIN) th_port_log(text);
}

void th_serial_log_pins(void) {
  for (const th_pin *pin = th_port_board()->pins; pin->role; pin++) {
    log_pin(pin->role, pin->pin);
  }
  for (const th_button *button = th_port_board()->buttons; button->name; button++) {
    log_pin(button->name, button->pin);
  }
}

static void help(void) {
  th_port_log("Commands: show, pins, test, self-test, defaults, or a setting and its new value.");
  show();
}

static const struct {
  const char *name;
  void (*run)(void);
} commands[] = {
    {"help", help},
    {"show", show},
    {"pins", th_serial_log_pins},
    {"test", open_test_page},
    {"self-test", th_self_test_start},
    {"defaults", restore_defaults},
};

static void refuse(const char *word, const char *reason) {
  char text[ANSWER_SIZE];
  th_format(text, sizeof text, "ERROR %s %s; try help", word, reason);
  th_port_log(text);
}

static void start_short_self_test(const char *digits) {
  int ticks = 0;
  for (; *digits >= '0' && *digits <= '9' && ticks <= TH_SELF_TEST_TICKS; digits++) {
    ticks = ticks * 10 + *digits - '0';
  }
  if (*digits || ticks < 1 || ticks > TH_SELF_TEST_TICKS) {
    refuse("self-test", "takes 1 to 600 ticks");
  } else {
    th_self_test_start_for(ticks);
  }
}

static void run(const char *const words[WORDS_MAX], int count) {
  if (count > 1 && th_same_text(words[0], "self-test")) {
    start_short_self_test(count == 2 ? words[1] : "");
    return;
  }
  for (int i = 0; i < TH_COUNT(commands); i++) {
    if (!th_same_text(words[0], commands[i].name)) continue;
    if (count == 1) commands[i].run();
    if (count > 1) refuse(words[0], "takes no value");
    return;
  }
  th_setting setting = 0;
  while (setting < TH_SETTING_COUNT && !th_same_text(words[0], th_setting_key(setting))) {
    setting++;
  }
  if (setting == TH_SETTING_COUNT) {
    refuse(words[0], "is no command or setting");
  } else if (!th_setting_offered(setting)) {
    refuse(words[0], "is not a setting of this board");
  } else if (count > WORDS_MAX) {
    refuse(words[0], "takes one value");
  } else if (count == 1) {
    show_setting("SET ", setting);
  } else {
    change(setting, words[1]);
  }
}

/* ---- Lines ---- */

/* Returns how many there are, which may be more than it keeps. */
static int split(const char *words[WORDS_MAX]) {
  int count = 0;
  line.text[line.length] = '\0';
  for (int i = 0; i < line.length; i++) {
    bool begins = line.text[i] && (i == 0 || !line.text[i - 1]);
    if (begins && count < WORDS_MAX) words[count] = &line.text[i];
    count += begins;
  }
  return count;
}

void th_serial_start(void) { th_zero(&line, sizeof line); }

static bool end_line(void) {
  const char *words[WORDS_MAX] = {0};
  int count = split(words);
  bool too_long = line.too_long;
  if (too_long) refuse("the line", "is over 63 characters");
  if (!too_long && count) run(words, count);
  th_serial_start();
  return too_long || count;
}

/* Gaps are kept as the ends of words. What is not ASCII shows as '?' in an answer. */
bool th_serial_take(uint8_t byte) {
  if (byte == '\r' || byte == '\n') return end_line();
  if (byte == '\b' || byte == DELETE) {
    line.length = th_max(line.length - 1, 0);
  } else if (line.length == TH_SERIAL_LINE_MAX) {
    line.too_long = true;
  } else if (byte <= ' ' || byte == '=') {
    line.text[line.length++] = '\0';
  } else {
    line.text[line.length++] = byte < DELETE ? lower((char)byte) : '?';
  }
  return false;
}
