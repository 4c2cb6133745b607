#include "io/editors/words.h"

#define MAX_WORDS 2

/* Of two words the more telling wins, so "Enemy Start" is an enemy and "Guard Patrol" a guard.
 * Between equals the last names the thing, as in "Door Key" and "Key Door". */
typedef enum {
  OWNER = 1,
  FOE,
  BEAT,
  THING
} Weight;

typedef struct {
  const char *words;
  WaylaySense sense;
  Weight weight;
} Convention;

static const Convention conventions[] = {
    {"wall collision collides collider solid blocked obstacle", {WAYLAY_ROLE_WALL, FALSE}, THING},
    {"cover bush", {WAYLAY_ROLE_COVER, FALSE}, THING},
    {"player hero start spawnpoint", {WAYLAY_ROLE_HERO, FALSE}, OWNER},
    {"exit goal target finish exitdoor", {WAYLAY_ROLE_TARGET, FALSE}, THING},
    {"guard sentry camera", {WAYLAY_ROLE_GUARD, FALSE}, THING},
    {"patrol", {WAYLAY_ROLE_PATROL, FALSE}, BEAT},
    {"chaser", {WAYLAY_ROLE_CHASER, FALSE}, THING},
    {"charger", {WAYLAY_ROLE_CHARGER, FALSE}, THING},
    {"enemy monster ghost", {WAYLAY_ROLE_CHASER, TRUE}, FOE},
    {"key", {WAYLAY_ROLE_KEY, FALSE}, THING},
    {"door", {WAYLAY_ROLE_DOOR, FALSE}, THING},
    {"loot treasure", {WAYLAY_ROLE_LOOT, FALSE}, THING},
};

/* Whether the @length letters of @stem, or their plural, spell @word. */
static gboolean
is_form_of(const char *word, const char *stem, gsize length)
{
  if (stem[length - 1] == 'y' && strncmp(word, stem, length - 1) == 0 &&
      g_str_equal(word + length - 1, "ies"))
    return TRUE;
  if (strncmp(word, stem, length) != 0)
    return FALSE;
  word += length;
  return *word == '\0' || g_str_equal(word, "s") ||
         (g_str_equal(word, "es") && strchr("ho", stem[length - 1]) != NULL);
}

static const Convention *
find_convention(const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS(conventions); i++) {
    for (const char *stem = conventions[i].words; *stem != '\0'; stem += strspn(stem, " ")) {
      const gsize length = strcspn(stem, " ");

      if (is_form_of(word, stem, length))
        return &conventions[i];
      stem += length;
    }
  }
  return NULL;
}

/* Whether a word starts at @letter, which follows another: "PlayerStart", "NPCGuard", "出口exit".
 */
static gboolean
starts_word(const char *letter)
{
  const gunichar before = g_utf8_get_char(g_utf8_prev_char(letter));
  const gunichar here = g_utf8_get_char(letter);
  const gunichar after = g_utf8_get_char(g_utf8_next_char(letter));

  if (g_unichar_iswide(before) != g_unichar_iswide(here))
    return TRUE;
  if (!g_unichar_isupper(here))
    return FALSE;
  /* The "s" of "KEYs" is no word's second letter. */
  return g_unichar_islower(before) ||
         (g_unichar_islower(after) && (after != 's' || g_ascii_islower(letter[2])));
}

/* In lower case, without numbers. It stops at one word too many. */
static GPtrArray *
split_words(const char *name)
{
  GPtrArray *words = g_ptr_array_new_with_free_func(g_free);

  while (*name != '\0' && words->len <= MAX_WORDS) {
    const char *start = name;

    while (g_unichar_isalpha(g_utf8_get_char(name)) && (name == start || !starts_word(name)))
      name = g_utf8_next_char(name);
    if (name > start)
      g_ptr_array_add(words, g_ascii_strdown(start, name - start));
    else
      name = g_utf8_next_char(name);
  }
  return words;
}

static gboolean
is_usable(const Convention *convention, gboolean only_ground)
{
  return convention != NULL && (!only_ground || waylay_role_is_ground(convention->sense.role));
}

WaylaySense
waylay_words_read(const char *name, gboolean only_ground)
{
  static const char *const negations[] = {"no", "non", "not", NULL};
  static const Convention nothing = {NULL, {WAYLAY_NO_ROLE, FALSE}, 0};
  g_autoptr(GPtrArray) words = split_words(name);
  const Convention *best = &nothing;

  if (words->len == 0 || words->len > MAX_WORDS || g_strv_contains(negations, words->pdata[0]))
    return nothing.sense;
  if (words->len == 2) {
    g_autofree char *phrase = g_strconcat(words->pdata[0], words->pdata[1], NULL);
    const Convention *convention = find_convention(phrase);

    if (is_usable(convention, only_ground))
      return convention->sense;
  }
  for (guint i = 0; i < words->len; i++) {
    const Convention *convention = find_convention(words->pdata[i]);

    if (is_usable(convention, only_ground) && convention->weight >= best->weight)
      best = convention;
  }
  return best->sense;
}

int
waylay_words_read_heading(const char *text)
{
  static const char *const on_screen[] = {"up", "right", "down", "left"};

  for (int heading = 0; heading < WAYLAY_N_HEADINGS; heading++)
    if (g_ascii_strcasecmp(text, waylay_heading_names[heading]) == 0 ||
        g_ascii_strcasecmp(text, on_screen[heading]) == 0)
      return heading;
  return -1;
}

gboolean
waylay_words_affirm(const char *value)
{
  char *end = NULL;
  const double number = g_ascii_strtod(value, &end);

  return (*end != '\0' || number != 0) && g_ascii_strcasecmp(value, "false") != 0;
}
