/* The table of file formats. A new one defines its WaylayFormat and takes a row in format.c. */
#pragma once

#include "core/scenario.h"
#include "io/options.h"

typedef struct WaylayImport WaylayImport;
typedef struct WaylayFormat WaylayFormat;

/* What a format keeps, beyond wall and floor. */
typedef enum {
  WAYLAY_HOLDS_COSTS = 1 << 0,
  WAYLAY_HOLDS_COVER = 1 << 1,
  WAYLAY_HOLDS_WATER = 1 << 2,
  WAYLAY_HOLDS_PIECES = 1 << 3,   /* with their properties, and the rules of the level */
  WAYLAY_HOLDS_SETTINGS = 1 << 4, /* the rest of a scenario */
} WaylayHolds;

#define WAYLAY_HOLDS_ANY_GROUND (WAYLAY_HOLDS_COSTS | WAYLAY_HOLDS_COVER | WAYLAY_HOLDS_WATER)

struct WaylayFormat {
  const char *ending; /* ".png" */
  const char *title;  /* marked for translation */
  WaylayHolds holds;
  WaylayOptionSet takes;

  /* Whether the @size bytes of @data, which a nul follows, announce this format, whatever the file
   * is called. A file that no probe claims is known by its ending. May be NULL. */
  gboolean (*probe)(const char *data, gsize size);

  /* See import.h. */
  gboolean (*read)(WaylayImport *import, GError **error);

  /* NULL if the format is only read. Ground that it does not hold is written as floor or wall; the
   * notices that follow from @holds are the caller's to give. */
  GBytes *(*write)(const WaylayFormat *format, const WaylayScenario *scenario, GPtrArray *notices,
                   GError **error);
};

/* NULL-terminated, in the order in which they are probed and offered. */
extern const WaylayFormat *const waylay_formats[];

extern const WaylayFormat waylay_format_scenario;
extern const WaylayFormat waylay_format_image; /* any that gdk-pixbuf reads; written as PNG */
extern const WaylayFormat waylay_format_movingai;
extern const WaylayFormat waylay_format_csv;
extern const WaylayFormat waylay_format_tsv;
extern const WaylayFormat waylay_format_text; /* and any file that no other format claims */
extern const WaylayFormat waylay_format_lua;
extern const WaylayFormat waylay_format_json;

/* The format that the ending of @path names, in any case; and that whose probe claims @data,
 * which a nul follows. Either may be NULL. */
const WaylayFormat *waylay_format_by_ending(const char *path);
const WaylayFormat *waylay_format_by_contents(const char *data, gsize size);

/* The format to read a file in. A nul follows @data. */
const WaylayFormat *waylay_format_recognise(const char *path, const char *data, gsize size);

/* The format to write, which the ending of @path names in any case. The error lists the endings. */
const WaylayFormat *waylay_format_for_writing(const char *path, GError **error);

/* ".waylay, .png, …": those that can be written, for messages and help. */
char *waylay_format_list_endings(void);
