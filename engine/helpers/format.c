/* printf for whole numbers and text, since the boards have no C library. */
#include "format.h"

#include "engine/bytes.h"
#include "engine/port.h"

int th_text_length(const char *text) {
  int length = 0;
  while (text[length]) {
    length++;
  }
  return length;
}

char *th_digits(char digits[TH_DIGITS_SIZE], uint32_t number) {
  char *first = &digits[TH_DIGITS_SIZE - 1];
  *first = '\0';
  do {
    *--first = (char)('0' + number % 10);
    number /= 10;
  } while (number);
  return first;
}

/* ---- Reading a conversion: %, flags, width, precision, size and letter ---- */

static const char flag_letters[] = "-0+ #'";
enum { LEFT = 1 << 0, ZEROS = 1 << 1, PLUS = 1 << 2, SPACE = 1 << 3, PREFIX = 1 << 4 };
enum { NO_PRECISION = -1, COUNT_MOST = INT16_MAX };

typedef struct {
  unsigned flags;
  int width, precision;
  unsigned size; /* of a number, in bytes */
  char letter;
} conversion;

typedef struct {
  char *text;
  int length, room;
  const char *format;
  va_list arguments;
} formatter;

static bool takes(formatter *self, char letter) {
  bool is_next = *self->format == letter;
  self->format += is_next;
  return is_next;
}

static unsigned read_flag(formatter *self) {
  for (int i = 0; flag_letters[i]; i++) {
    if (takes(self, flag_letters[i])) return 1U << i;
  }
  return 0;
}

static int read_count(formatter *self) {
  if (takes(self, '*')) return th_clamp(va_arg(self->arguments, int), -COUNT_MOST, COUNT_MOST);
  int count = 0;
  for (; *self->format >= '0' && *self->format <= '9'; self->format++) {
    count = th_min(count * 10 + *self->format - '0', COUNT_MOST);
  }
  return count;
}

static unsigned read_size(formatter *self) {
  if (takes(self, 'h')) return takes(self, 'h') ? sizeof(char) : sizeof(short);
  if (takes(self, 'l')) return takes(self, 'l') ? sizeof(long long) : sizeof(long);
  if (takes(self, 'j')) return sizeof(intmax_t);
  return takes(self, 'z') || takes(self, 't') ? sizeof(size_t) : sizeof(int);
}

static conversion read_conversion(formatter *self) {
  unsigned flags = 0;
  for (unsigned flag; (flag = read_flag(self));) {
    flags |= flag;
  }
  int width = read_count(self);
  int precision = takes(self, '.') ? read_count(self) : NO_PRECISION;
  unsigned size = read_size(self);
  return (conversion){flags | (width < 0 ? LEFT : 0), th_abs(width), precision, size,
                      *self->format++};
}

/* ---- Writing it ---- */

static void repeat(formatter *self, char character, int times) {
  for (; times > 0 && self->length < self->room; times--) {
    self->text[self->length++] = character;
  }
}

static void put(formatter *self, const char *text, int length) {
  for (int i = 0; i < length; i++) {
    repeat(self, text[i], 1);
  }
}

static void put_field(formatter *self, const conversion *how, const char *prefix, int zeros,
                      const char *text, int length) {
  int prefix_length = th_text_length(prefix), spare = how->width - prefix_length - zeros - length;
  if (!(how->flags & LEFT)) repeat(self, ' ', spare);
  put(self, prefix, prefix_length);
  repeat(self, '0', zeros);
  put(self, text, length);
  if (how->flags & LEFT) repeat(self, ' ', spare);
}

/* Divides in place and returns the remainder. The boards have no quick division of 64 bits, so the
 * low word is taken a half at a time. */
static unsigned divide(uint64_t *number, unsigned base) {
  uint32_t high = (uint32_t)(*number >> 32), low = (uint32_t)*number;
  if (!high) {
    *number = low / base;
    return low % base;
  }
  uint32_t upper = high % base << 16 | low >> 16, lower = upper % base << 16 | (low & 0xFFFF);
  *number = (uint64_t)(high / base) << 32 | upper / base << 16 | lower / base;
  return lower % base;
}

static void put_number(formatter *self, const conversion *how, const char *prefix, uint64_t number,
                       unsigned base) {
  char digits[(64 + 2) / 3], *end = digits + sizeof digits, *first = end;
  while (number) {
    unsigned digit = divide(&number, base);
    *--first = (char)(digit < 10 ? '0' + digit : (how->letter == 'X' ? 'A' : 'a') + digit - 10);
  }
  int length = (int)(end - first), least = how->precision;
  if (least < 0) {
    bool fills = (how->flags & (ZEROS | LEFT)) == ZEROS;
    least = th_max(fills ? how->width - th_text_length(prefix) : 0, 1);
  }
  bool needs_zero = base == 8 && how->flags & PREFIX;
  put_field(self, how, prefix, th_max(least - length, needs_zero), first, length);
}

static uint64_t take_unsigned(formatter *self, unsigned size) {
  if (size > sizeof(int)) return va_arg(self->arguments, unsigned long long);
  return va_arg(self->arguments, unsigned) & UINT32_MAX >> 8 * (sizeof(int) - size);
}

static int64_t take_signed(formatter *self, unsigned size) {
  if (size > sizeof(int)) return va_arg(self->arguments, long long);
  int number = va_arg(self->arguments, int);
  return size == sizeof(char) ? (int8_t)number : size == sizeof(short) ? (int16_t)number : number;
}

static void put_signed(formatter *self, const conversion *how) {
  int64_t number = take_signed(self, how->size);
  const char *sign = number < 0 ? "-" : how->flags & PLUS ? "+" : how->flags & SPACE ? " " : "";
  put_number(self, how, sign, number < 0 ? -(uint64_t)number : (uint64_t)number, 10);
}

static void put_unsigned(formatter *self, const conversion *how, unsigned base) {
  uint64_t number = take_unsigned(self, how->size);
  bool has_prefix = base == 16 && how->flags & PREFIX && number;
  put_number(self, how, !has_prefix ? "" : how->letter == 'X' ? "0X" : "0x", number, base);
}

/* With a precision, the text needs no end mark. */
static void put_text(formatter *self, const conversion *how) {
  const char *text = va_arg(self->arguments, const char *);
  int length = 0;
  if (!text) text = "(null)";
  while ((how->precision < 0 || length < how->precision) && text[length]) {
    length++;
  }
  put_field(self, how, "", 0, text, length);
}

static void put_conversion(formatter *self) {
  conversion how = read_conversion(self);
  char letter = how.letter;
  bool is_plain = self->format[-2] != 'l'; /* %lc and %ls are wide characters */
  if (letter == 'd' || letter == 'i') {
    put_signed(self, &how);
  } else if (letter == 'u' || letter == 'o' || letter == 'x' || letter == 'X') {
    put_unsigned(self, &how, letter == 'u' ? 10 : letter == 'o' ? 8 : 16);
  } else if (letter == 'p') {
    put_number(self, &how, "0x", (uintptr_t)va_arg(self->arguments, void *), 16);
  } else if (letter == 's' && is_plain) {
    put_text(self, &how);
  } else if (letter == 'c' && is_plain) {
    put_field(self, &how, "", 0, &(char){(char)va_arg(self->arguments, int)}, 1);
  } else if (letter == '%') {
    repeat(self, '%', 1);
  } else {
    th_port_fail("conversions in a format other than %d %i %u %o %x %X %c %s %p %%", 0);
  }
}

/* The length of UTF-8 text without a last letter that was cut short. */
static int whole_letters(const char *text, int length) {
  for (int kept = 1; kept <= length && kept < 4; kept++) {
    unsigned byte = (uint8_t)text[length - kept];
    if (byte >> 6 == 2) continue;
    return byte >= 0xC0 && byte << kept & 0x80 ? length - kept : length;
  }
  return length;
}

int th_format_list(char *text, int size, const char *format, va_list arguments) {
  if (size <= 0) return 0;
  formatter self = {text, 0, size - 1, format};
  va_copy(self.arguments, arguments);
  while (*self.format) {
    if (takes(&self, '%')) {
      put_conversion(&self);
    } else {
      repeat(&self, *self.format++, 1);
    }
  }
  va_end(self.arguments);
  if (self.length == self.room) self.length = whole_letters(text, self.length);
  text[self.length] = '\0';
  return self.length;
}

int th_format(char *text, int size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = th_format_list(text, size, format, arguments);
  va_end(arguments);
  return length;
}
