/* An image to draw on and to read pixels back from. */
#pragma once

#include "render/draw.h"

/* What a new film is filled with. No palette has it. */
#define FILM_BLANK 0xFF00FFU

typedef struct {
  cairo_surface_t *image;
  cairo_t *cr;
  int width; /* in device pixels */
  int height;
  int scale;
} Film;

Film *film_new(int width, int height, int scale);
Film *film_from_png(GBytes *png);

/* @scene through @viewport, in the standard colours. */
Film *film_of(const WaylayScene *scene, const WaylayViewport *viewport);
void film_free(Film *film);

WaylayColour film_pixel(const Film *film, int x, int y);

/* The pixel under a point in user units. */
WaylayColour film_at(const Film *film, WaylayPoint point);

guint film_count(const Film *film, WaylayColour colour);
gboolean film_equal(const Film *a, const Film *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Film, film_free)
