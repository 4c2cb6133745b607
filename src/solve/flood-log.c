#include "solve/flood-log.h"

#include "search/reserve.h"

typedef struct {
  WaylayWord bits;
  guint tick;    /* from which the word held them */
  guint earlier; /* the change before; the first of all is an empty word at tick 0 */
} Change;

/* One layer's part. Its arrays are by word, and hold the latest change that is still of interest.
 */
typedef struct {
  guint *ready;
  guint *occupied;    /* the same array if the hero never rests */
  guint *first_ticks; /* by bit, and plus 1 */
} Sheet;

struct WaylayFloodLog {
  const WaylayTimeFlood *flood;
  GArray *sheets;
  Change *changes;
  guint n_changes;
  gsize max_bytes; /* for the changes, and as much again for the sheets */
  guint now;
};

static gsize
sheet_bytes(const WaylayFloodLog *log)
{
  return (gsize)log->flood->terrain.shape.n_words * (2 + WAYLAY_WORD_BITS) * sizeof(guint);
}

WaylayFloodLog *
waylay_flood_log_new(const WaylayTimeFlood *flood, gsize max_bytes)
{
  WaylayFloodLog *log = g_new0(WaylayFloodLog, 1);

  log->flood = flood;
  log->sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
  log->max_bytes = MAX(max_bytes / 2, sizeof(Change));
  log->changes = waylay_reserve(log->max_bytes);
  log->n_changes = 1;
  return log;
}

void
waylay_flood_log_free(WaylayFloodLog *log)
{
  for (guint i = 0; i < log->sheets->len; i++)
    waylay_release(g_array_index(log->sheets, Sheet, i).ready, sheet_bytes(log));
  g_array_unref(log->sheets);
  waylay_release(log->changes, log->max_bytes);
  g_free(log);
}

static gboolean
add_sheet(WaylayFloodLog *log)
{
  const WaylayTerrainBoards *terrain = &log->flood->terrain;
  Sheet sheet;

  if ((log->sheets->len + 1) * sheet_bytes(log) > log->max_bytes)
    return FALSE;
  sheet.ready = waylay_reserve(sheet_bytes(log));
  sheet.occupied = sheet.ready + (terrain->n_planes > 0 ? terrain->shape.n_words : 0);
  sheet.first_ticks = sheet.occupied + terrain->shape.n_words;
  g_array_append_val(log->sheets, sheet);
  return TRUE;
}

static inline void
note_word(WaylayFloodLog *log, guint *latest, WaylayWord bits)
{
  if (log->changes[*latest].bits == bits)
    return;
  log->changes[log->n_changes] = (Change){bits, log->flood->tick, *latest};
  *latest = log->n_changes++;
}

static void
note_layer(WaylayFloodLog *log, const WaylayLayer *layer, const Sheet *sheet)
{
  for (guint i = layer->first_word; i < layer->end_word; i++) {
    WaylayWord gained = layer->ready[i] & ~log->changes[sheet->ready[i]].bits;

    for (; gained != 0; gained &= gained - 1) {
      guint *first = &sheet->first_ticks[i * WAYLAY_WORD_BITS + (guint)__builtin_ctzll(gained)];

      *first = *first != 0 ? *first : log->flood->tick + 1;
    }
    note_word(log, &sheet->ready[i], layer->ready[i]);
    note_word(log, &sheet->occupied[i], layer->occupied[i]);
  }
}

gboolean
waylay_flood_log_record(WaylayFloodLog *log)
{
  const GPtrArray *layers = log->flood->layers;

  for (guint i = 0; i < layers->len; i++) {
    const WaylayLayer *layer = layers->pdata[i];
    const gsize most_changes = log->n_changes + 2 * (gsize)(layer->end_word - layer->first_word);

    if (most_changes * sizeof(Change) > log->max_bytes ||
        (i == log->sheets->len && !add_sheet(log)))
      return FALSE;
    note_layer(log, layer, &g_array_index(log->sheets, Sheet, i));
  }
  log->now = log->flood->tick;
  return TRUE;
}

void
waylay_flood_log_rewind(WaylayFloodLog *log, guint tick)
{
  log->now = tick;
}

static inline gboolean
look_up(const WaylayFloodLog *log, guint *words, guint bit, guint tick)
{
  guint *latest = &words[bit / WAYLAY_WORD_BITS];
  const Change *change;

  while (log->changes[*latest].tick > log->now)
    *latest = log->changes[*latest].earlier;
  for (change = &log->changes[*latest]; change->tick > tick;)
    change = &log->changes[change->earlier];
  return (change->bits & waylay_board_mask(bit)) != 0;
}

gboolean
waylay_flood_log_was_ready(WaylayFloodLog *log, guint layer, guint bit, guint tick)
{
  return look_up(log, g_array_index(log->sheets, Sheet, layer).ready, bit, tick);
}

gboolean
waylay_flood_log_was_occupied(WaylayFloodLog *log, guint layer, guint bit, guint tick)
{
  return look_up(log, g_array_index(log->sheets, Sheet, layer).occupied, bit, tick);
}

guint
waylay_flood_log_first_ready(const WaylayFloodLog *log, guint layer, guint bit)
{
  return g_array_index(log->sheets, Sheet, layer).first_ticks[bit] - 1;
}
