/* What a new game is called, from its folder's name. */
#ifndef THIMBLE_KIT_NAMING_H
#define THIMBLE_KIT_NAMING_H

enum { NAMING_NAME_MAX = 24, NAMING_TITLE_MAX = 16 };

/* Neither has a character that means anything inside a C string, or in Markdown's headings. */
typedef struct {
  char name[NAMING_NAME_MAX + 1];   /* "cafe-2" */
  char title[NAMING_TITLE_MAX + 1]; /* "CAFE 2" */
} naming;

naming naming_from(const char *folder_name);

/* The source with that .name and .title in its th_game, or as it was if it has none. free() it. */
char *naming_apply(const naming *names, const char *source);
/* The same for "name" or "title" alone. It frees `source`. */
char *naming_set(char *source, const char *member, const char *text);

#endif
