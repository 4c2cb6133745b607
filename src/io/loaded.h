/* What reading a file gives. */
#pragma once

#include "core/art.h"
#include "io/format.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The pieces that are invented for a file that lacks them. */
typedef enum {
  WAYLAY_INVENTED_HERO = 1 << WAYLAY_ENTITY_HERO,
  WAYLAY_INVENTED_TARGET = 1 << WAYLAY_ENTITY_TARGET,
  WAYLAY_INVENTED_ENEMY = 1 << WAYLAY_ENTITY_ENEMY, /* only where the file places no piece */
  WAYLAY_INVENTED_ALL = WAYLAY_INVENTED_HERO | WAYLAY_INVENTED_TARGET | WAYLAY_INVENTED_ENEMY,
} WaylayInvented;

typedef struct {
  const WaylayFormat *format;
  WaylayScenario *scenario; /* never NULL, but see waylay_loaded_check_playable() */
  WaylayInvented invented;  /* WAYLAY_INVENTED_ALL for a bare map */
  GPtrArray *notices;       /* none speaks of the invented pieces */

  WaylaySymbols *symbols;       /* those found, with their counts and the roles that they got */
  char *question;               /* why the scenario is only a best guess; or NULL */
  WaylayImportOptions *guess;   /* the options that would make that guess the answer */
  WaylayImportOptions *options; /* those in force: the caller's, over the roles file's */
  GPtrArray *unused;            /* the options that could not apply, spelt as flags */

  GStrv levels; /* the names of all in the file; NULL unless its format takes a level */
  char *level;  /* the one that was read */

  /* Absolute paths of the other files that were read, or would have been had they existed: roles
   * files, tilesets, templates. When one changes, so may the level. */
  GPtrArray *dependencies;

  /* What can be drawn under the map, if a backdrop was asked for. */
  GdkPixbuf *picture; /* the upright original, which spans the map */
  WaylayArt *art;     /* or the tiles of a level */
} WaylayLoaded;

/* With no scenario yet. */
WaylayLoaded *waylay_loaded_new(void);
void waylay_loaded_free(WaylayLoaded *loaded);

static inline WaylayGrid *
waylay_loaded_get_grid(const WaylayLoaded *loaded)
{
  return loaded->scenario->level->grid;
}

/* Whether the file is only a map, so that all the pieces and settings are Waylay's own. */
static inline gboolean
waylay_loaded_is_bare(const WaylayLoaded *loaded)
{
  return loaded->invented == WAYLAY_INVENTED_ALL;
}

/* Fails for a map that is all wall, which can be converted but has nowhere for its pieces. */
gboolean waylay_loaded_check_playable(const WaylayLoaded *loaded, GError **error);

/* Adds the notice that names those of @pieces that were invented, and where they stand. Leave out
 * any that the user is about to place. */
void waylay_loaded_explain_invented(const WaylayLoaded *loaded, WaylayInvented pieces,
                                    GPtrArray *notices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayLoaded, waylay_loaded_free)
