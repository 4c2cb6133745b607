/* Keys, doors and loot. A lock has an emblem as well as a colour, on its keys and its doors. */
#pragma once

#include "render/marks.h"
#include "render/scene.h"

typedef struct {
  WaylayColour colour;
  guint emblem; /* below WAYLAY_MAX_LOCKS */
} WaylayLockStyle;

/* A lock that is named for a colour has that colour. */
WaylayLockStyle waylay_lock_style(const WaylayLocks *locks, const char *name);

void waylay_mark_key(const WaylayPen *pen, WaylayPoint at, WaylayLockStyle style);
void waylay_mark_door(const WaylayPen *pen, WaylayPoint at, double size, WaylayLockStyle style,
                      gboolean is_open);
void waylay_mark_loot(const WaylayPen *pen, WaylayPoint at);

void waylay_draw_items(const WaylayCanvas *canvas);
