#include "sim/history.h"

/* Small blocks mean that growing never moves what is stored, and never stalls a frame. */
#define TICKS_PER_BLOCK 256U

/* A record is one word of outcome, culprit and distance, then the packed world. */
G_STATIC_ASSERT(WAYLAY_MAX_ENEMIES <= 1 << 8 && WAYLAY_MAX_RANGE + 1 < 1 << 16);

struct WaylayHistory {
  WaylayRules *rules;
  guint record_words;
  guint max_blocks;
  GPtrArray *blocks;
  guint first;
  guint last;
};

WaylayHistory *
waylay_history_new(WaylayRules *rules, gsize max_bytes)
{
  WaylayHistory *history = g_new0(WaylayHistory, 1);

  history->rules = waylay_rules_ref(rules);
  history->record_words = 1 + waylay_world_n_words(rules);
  history->max_blocks =
      (guint)MAX(max_bytes / (sizeof(guint32) * history->record_words * TICKS_PER_BLOCK), 2);
  history->blocks = g_ptr_array_new_with_free_func(g_free);
  return history;
}

void
waylay_history_free(WaylayHistory *history)
{
  g_ptr_array_unref(history->blocks);
  waylay_rules_unref(history->rules);
  g_free(history);
}

static guint32 *
record_at(const WaylayHistory *history, guint tick)
{
  guint32 *block = history->blocks->pdata[(tick - history->first) / TICKS_PER_BLOCK];

  return block + (gsize)(tick % TICKS_PER_BLOCK) * history->record_words;
}

void
waylay_history_record(WaylayHistory *history, const WaylayMoment *moment)
{
  guint32 *record;

  g_return_if_fail(moment->tick >= history->first && moment->tick <= history->last + 1);

  if (moment->tick == history->first + history->blocks->len * TICKS_PER_BLOCK) {
    if (history->blocks->len == history->max_blocks) {
      g_ptr_array_remove_index(history->blocks, 0);
      history->first += TICKS_PER_BLOCK;
    }
    g_ptr_array_add(history->blocks,
                    g_new(guint32, (gsize)history->record_words * TICKS_PER_BLOCK));
  }
  history->last = moment->tick;
  record = record_at(history, moment->tick);
  record[0] = (guint32)moment->outcome | moment->by << 8 | moment->nearest << 16;
  waylay_world_pack(&moment->world, history->rules, record + 1);
}

guint
waylay_history_first(const WaylayHistory *history)
{
  return history->first;
}

guint
waylay_history_last(const WaylayHistory *history)
{
  return history->last;
}

void
waylay_history_get(const WaylayHistory *history, guint tick, WaylayMoment *moment)
{
  g_return_if_fail(tick >= history->first && tick <= history->last);

  moment->tick = tick;
  moment->outcome = (WaylayOutcome)(record_at(history, tick)[0] & 0xFF);
  moment->by = record_at(history, tick)[0] >> 8 & 0xFF;
  moment->nearest = waylay_history_get_nearest(history, tick);
  waylay_world_unpack(&moment->world, history->rules, record_at(history, tick) + 1);
}

guint
waylay_history_get_nearest(const WaylayHistory *history, guint tick)
{
  return record_at(history, tick)[0] >> 16;
}

GArray *
waylay_history_dup_trail(const WaylayHistory *history, WaylayId id, guint tick, guint max_ticks)
{
  const guint word = 1 + waylay_world_word_of(history->rules, id);
  GArray *trail = waylay_cells_new();

  for (guint t = tick - MIN(tick - history->first, max_ticks); t <= tick; t++) {
    const WaylayCell cell = waylay_world_peek(record_at(history, t), word);

    g_array_append_val(trail, cell);
  }
  return trail;
}
