/* The editor's tools, worked as the map works them. */
#pragma once

#include "session/edit/tools.h"
#include "session/harness.h"

/* A settled session in Edit mode on fixture_scenario(@rows), with @tool in hand. */
WaylaySession *editing_new(const char *rows, WaylayTool tool);

/* A press on the piece and the selected enemy's stop that are on the cell. */
WaylayPress editing_pick(WaylaySession *session, int x, int y);

void editing_click(WaylaySession *session, int x, int y);

/* From @press, through @n_points, and released at the last. */
void editing_drag(WaylaySession *session, WaylayPress press, const WaylayPoint *points,
                  guint n_points);
#define EDITING_DRAG(session, press, ...)                                                          \
  editing_drag(session, press, (const WaylayPoint[]){__VA_ARGS__},                                 \
               G_N_ELEMENTS(((const WaylayPoint[]){__VA_ARGS__})))

void editing_take_piece(WaylaySession *session, WaylayEntityType type, WaylayKind kind);

/* That a property of @id is @expected, as a file spells it. */
void assert_property(WaylaySession *session, WaylayId id, const char *name, const char *expected);

/* Undoes the last step, which must be called @label. */
void assert_undoes(WaylaySession *session, const char *label);

WaylayCell cell_of(WaylaySession *session, WaylayId id);
WaylaySelection *selection_of(WaylaySession *session);
