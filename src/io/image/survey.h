/* What a picture is made of, from a sample of its pixels that is the whole of a small one. */
#pragma once

#include "io/image/pixels.h"

#define WAYLAY_MAX_MAIN_COLOURS 10

typedef struct {
  WaylayRgb colour;
  gsize count;     /* of pixels that are nearest to it */
  WaylayRole role; /* wall or floor, as most of them have been sorted */
} WaylayMainColour;

typedef struct {
  guint n_colours;
  WaylayMainColour colours[WAYLAY_MAX_MAIN_COLOURS]; /* the commonest first */

  /* Shares of the picture. */
  double black;
  double paper;   /* neither dark nor strongly coloured */
  double shaded;  /* of that, what is blocked and not of its commonest shade */
  double blurred; /* grey that is far from both black and white */

  gboolean mottled; /* wall and floor mostly meet where the shade hardly changes */
  int darkest;      /* levels */
  int lightest;
} WaylaySurvey;

/* @picture must have been sorted. */
WaylaySurvey waylay_survey(const WaylayPixels *picture);
