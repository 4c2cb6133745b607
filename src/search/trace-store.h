/* How a trace is stored: record.c writes it, and trace.c reads it. */
#pragma once

#include "search/pages.h"
#include "search/trace.h"

#define STILL_OPEN G_MAXUINT32

/* Ways and scans are stored in the order of their steps, and each begins with its step. */
typedef struct {
  guint32 step;
  guint32 until; /* the step that replaced it or closed its cell, or STILL_OPEN */
  double g;
  double f;
  float h; /* never more than the width of a map or two */
  guint32 index : 31;
  guint32 backward : 1;
  WaylayIndex parent;
  guint32 older; /* the previous way to the same cell, or 0 */
} Way;

typedef struct {
  guint32 step;
  WaylayIndex from;
  WaylayIndex to;
  guint8 kind;
  guint8 branch;
  guint8 found;
} Scan;

/* Sums up a run of ways, so that listing the open cells can skip most runs. */
#define WAYS_PER_SUMMARY 32
typedef struct {
  guint32 n_still_open;
  guint32 until; /* the latest among the others */
} Summary;

/* What happened to one cell. */
typedef struct {
  guint32 newest_way; /* 0 if it was never seen */
  guint32 opened_at;
  guint32 closed_at; /* 0 if it never was */
} History;

typedef struct {
  guint32 expanded : 31;
  guint32 backward : 1;
  guint16 opened;
  guint16 improved;
} Step;

struct WaylayTrace {
  WaylayGrid *grid;
  WaylayPages histories; /* by index */
  WaylayPages ways;      /* from 1 */
  WaylayPages summaries;
  WaylayPages scans; /* from 1 */
  WaylayPages steps;
  guint n_ways;
  guint n_scans;
  guint n_steps;
  gsize allowance;
  gboolean is_cut;
};
