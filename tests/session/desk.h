/* What one window has for its files, with no window. */
#pragma once

#include "io/scratch.h"
#include "session/document/origin.h"
#include "session/document/reader.h"
#include "session/document/recovery.h"
#include "session/document/writer.h"
#include "support/fixtures.h"

#define LEVEL "c...H.....T./............"
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Runs the main loop until @condition holds. */
#define await(condition)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 deadline = g_get_monotonic_time() + PATIENCE;                                     \
    while (!(condition))                                                                           \
      desk_run_briefly(deadline, __LINE__);                                                        \
  }                                                                                                \
  G_STMT_END

typedef struct {
  WaylayMessages *messages;
  WaylayDocument *document;
  WaylayReader *reader;
  WaylayWriter *writer;
  WaylayRecovery *recovery; /* NULL unless the test is of that */
  guint n_replaced;
  guint n_outdated;
  guint n_ambiguous;
} Desk;

void desk_run_briefly(gint64 deadline, int line);
Desk *desk_new(void);
void desk_settle(Desk *desk);

/* As a crash would, this leaves any backup behind. */
void desk_free(Desk *desk);

const WaylayLevel *desk_level(Desk *desk);
gboolean desk_has_grid(Desk *desk, const char *rows);
gboolean desk_is_modified(Desk *desk);
const char *desk_title(Desk *desk);
const char *desk_message(Desk *desk);
void desk_paint(Desk *desk, int x, int y, guint8 ground);
void write_map(const char *name, const char *rows);
void write_text(const char *name, const char *text);
char *read_text(const char *name);
void desk_open(Desk *desk, const char *name);
Desk *desk_new_on_map(const char *name, const char *rows);
gboolean desk_save_fully(Desk *desk, const char *name, gboolean overwrite, GError **error);
gboolean desk_save(Desk *desk, const char *name);

/* What the watch does after a change, for tests of changes that must have no effect. A check is
 * dropped if the watch stirs meanwhile, so this goes on until one has had its effect. */
void desk_check_file(Desk *desk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)
