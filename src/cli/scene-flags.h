/* The flags that set a scene, overriding what the file says. */
#pragma once

#include "cli/map-flags.h"
#include "sim/rules.h"

#define WAYLAY_N_NUMBER_FLAGS 9

typedef struct {
  WaylayMapFlags map;
  char *hero;
  char *target;
  GStrv enemies;
  gboolean no_enemies;
  char *strategy;
  char *aim;
  char *numbers[WAYLAY_N_NUMBER_FLAGS];
} WaylaySceneFlags;

/* Adds the map flags too. */
void waylay_scene_flags_add(WaylaySceneFlags *flags, WaylayCall *call);
void waylay_scene_flags_clear(WaylaySceneFlags *flags);

/* Whether any but the map flags was given. */
gboolean waylay_scene_flags_given(const WaylaySceneFlags *flags);

/* The scene on what was loaded, with the opening pieces if the file has none. */
WaylayScenario *waylay_scene_flags_apply(const WaylaySceneFlags *flags, WaylayCall *call,
                                         const WaylayLoaded *loaded, WaylayDiagonal diagonal,
                                         GError **error);

/* All of it in one go: parses as waylay_call_parse() does, loads and applies. */
WaylayScenario *waylay_call_read_scene(WaylayCall *call, const GOptionEntry *entries,
                                       guint min_arguments, guint max_arguments, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylaySceneFlags, waylay_scene_flags_clear)
