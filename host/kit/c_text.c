/* Reads C as tokens: a word, a string, a character constant or one mark. */
#include "c_text.h"

#include <ctype.h>
#include <string.h>

static const char *end_of_line(const char *at) {
  for (; *at && *at != '\n'; at++) {
    if (*at == '\\' && at[1] == '\r') at++;
    if ((*at == '\\' || (*at == '\r' && at[-1] == '\\')) && at[1] == '\n') at++;
  }
  return at;
}

static const char *past_blanks(const char *at) {
  for (;;) {
    if (isspace((unsigned char)*at)) {
      at++;
    } else if (*at == '#' || (at[0] == '/' && at[1] == '/')) {
      at = end_of_line(at);
    } else if (at[0] == '/' && at[1] == '*') {
      const char *end = strstr(at + 2, "*/");
      at = end ? end + 2 : at + strlen(at);
    } else {
      return at;
    }
  }
}

static bool is_letter(char letter) { return isalnum((unsigned char)letter) || letter == '_'; }

static c_token after(c_token token) {
  const char *start = past_blanks(token.start + token.length), *end = start;
  if (*start == '"' || *start == '\'') {
    for (end++; *end && *end != *start && *end != '\n'; end++) {
      end += *end == '\\' && end[1];
    }
  }
  while (is_letter(*start) && is_letter(end[1])) {
    end++;
  }
  return (c_token){start, (int)(end - start) + (*end != '\0')};
}

static bool is(c_token token, const char *text) {
  return strncmp(token.start, text, (size_t)token.length) == 0 && !text[token.length];
}

static int nesting(c_token token) { return (*token.start == '{') - (*token.start == '}'); }

static c_token past_const(c_token token) { return is(token, "const") ? after(token) : token; }

c_token c_next_game(const char *text) {
  int depth = 0;
  c_token token = {text};
  while ((token = after(token)).length) {
    depth += nesting(token);
    if (depth > 0 || !is(token, "th_game")) continue;
    c_token name = past_const(after(token));
    if (is_letter(*name.start) && is(after(name), "=")) return name;
  }
  return token;
}

bool c_is_core_game(c_token game) {
  static const char ending[] = "_game_core";
  int length = sizeof ending - 1;
  return game.length >= length && is((c_token){game.start + game.length - length, length}, ending);
}

c_token c_game_string(c_token game, const char *member, bool is_first) {
  c_token token = after(after(game));
  if (is_first && *after(token).start == '"') return after(token);
  for (int depth = nesting(token); depth > 0 && token.length; depth += nesting(token)) {
    token = after(token);
    if (depth > 1 || !is(token, ".") || !is(after(token), member)) continue;
    c_token value = after(after(after(token)));
    if (*value.start == '"') return value;
  }
  return (c_token){game.start};
}

/* The string in the last item of the list that `token` opens. */
static c_token last_name(c_token token) {
  c_token name = {token.start};
  for (int depth = 1; depth > 0 && token.length; depth += nesting(token)) {
    token = after(token);
    if (is(token, "{") || (depth == 1 && is(token, "0"))) name.length = 0;
    if (*token.start == '"') name = token;
  }
  return name;
}

c_token c_unended_actions(const char *text) {
  c_token token = {text};
  while ((token = after(token)).length) {
    if (!is(token, "th_action")) continue;
    c_token bracket = past_const(after(token)); /* "(th_action[]){" or "th_action NAME[] = {" */
    if (is_letter(*bracket.start)) bracket = after(bracket);
    if (!is(bracket, "[") || !is(after(bracket), "]")) continue;
    c_token brace = after(after(after(bracket)));
    if (is(brace, "{") && last_name(brace).length) return last_name(brace);
  }
  return token;
}
