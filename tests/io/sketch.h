/* Pictures that a test draws for itself, and distances in them and in their maps. */
#pragma once

#include "io/colour.h"
#include "io/load.h"

#define SKETCH_APART (-1)

GdkPixbuf *sketch_new(int width, int height, WaylayRgb paper);

/* As far as it is on the picture. */
void sketch_box(GdkPixbuf *picture, int x, int y, int width, int height, WaylayRgb colour);

/* A disc with a soft edge. */
void sketch_dot(GdkPixbuf *picture, WaylayCell centre, int radius, WaylayRgb colour);

/* As a file of @type, by gdk-pixbuf's name for it. */
GBytes *sketch_encode(GdkPixbuf *picture, const char *type);

/* Loads it from such a file, which must succeed. @options may be NULL. */
WaylayLoaded *sketch_load(GdkPixbuf *picture, const char *type, const WaylayImportOptions *options);

/* A cell for each pixel, by the default threshold. */
WaylayGrid *sketch_to_grid(GdkPixbuf *picture);

/* The cell of @grid that holds @pixel. */
WaylayCell sketch_cell(GdkPixbuf *picture, const WaylayGrid *grid, WaylayCell pixel);

/* By index: the steps from @start in four directions, or SKETCH_APART. */
int *sketch_flood(const WaylayGrid *grid, WaylayCell start);
