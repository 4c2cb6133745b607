/* The search for the smallest changes that have a wanted effect.
 *
 * A ladder is a list of changes of one kind, each a larger dose of the same thing. Its top rung is
 * tried first, so a useless ladder costs one trial, and a useful one is then bisected. That may
 * miss a lucky low rung, but it never offers a change that was not itself tried. */
#pragma once

#include "explain/inquiry.h"

/* A GPtrArray of ladders, each a GArray of WaylayChange. */
GPtrArray *waylay_ladders_new(void);

/* Starts a new ladder; and adds a rung to the last. */
void waylay_ladders_begin(GPtrArray *ladders);
void waylay_ladders_extend(GPtrArray *ladders, WaylayChange rung);

/* A ladder of one rung. */
void waylay_ladders_add(GPtrArray *ladders, WaylayChange change);

typedef enum {
  WAYLAY_EFFECT_TOO_LITTLE,
  WAYLAY_EFFECT_WANTED,
  WAYLAY_EFFECT_TOO_MUCH,
} WaylayEffect;

typedef struct {
  WaylayQuestion question; /* to ask of each changed level */
  WaylayEffect (*judge)(const WaylaySolution *solution, gconstpointer data);
  gconstpointer data;
} WaylayGoal;

/* Replaces *@suggestions, and publishes them, whenever it finds one that belongs among the few
 * smallest of different kinds. */
void waylay_ladders_climb(const GPtrArray *ladders, WaylayInquiry *inquiry, const WaylayGoal *goal,
                          GPtrArray **suggestions);

/* Replaces *@suggestions, which may be NULL, with an empty list. */
void waylay_suggestions_reset(GPtrArray **suggestions);
