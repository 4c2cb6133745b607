#include "explain/words.h"

#include "solve/report.h"

#include <glib/gi18n.h>

#define SHORTEST_RANGE 4

/* "a, b and c". Takes @items, of which there is at least one. */
static char *
join(GPtrArray *items)
{
  char *list = g_strdup(items->pdata[0]);

  for (guint i = 1; i < items->len; i++) {
    g_autofree char *before = list;

    list = g_strdup_printf(i + 1 < items->len ? C_("list", "%s, %s") : C_("list", "%s and %s"),
                           before, (const char *)items->pdata[i]);
  }
  g_ptr_array_unref(items);
  return list;
}

/* "2, 4–9 and 12". */
static char *
list_numbers(const WaylayId *ids, guint n_ids)
{
  GPtrArray *items = g_ptr_array_new_with_free_func(g_free);

  for (guint first = 0, n = 1; first < n_ids; first += n) {
    const guint number = waylay_id_number(ids[first]);

    n = 1;
    while (first + n < n_ids && ids[first + n] == ids[first] + n)
      n++;
    if (n < SHORTEST_RANGE)
      n = 1;
    g_ptr_array_add(items, n > 1 ? g_strdup_printf("%u–%u", number, number + n - 1)
                                 : g_strdup_printf("%u", number));
  }
  return join(items);
}

/* "Guard 5", "Guards 2 and 5", or "Enemies 1, 2 and 5" if they are of several kinds. */
static char *
name_enemies(const WaylayLevel *level, const GArray *ids)
{
  static const char *const plurals[WAYLAY_N_KINDS + 1] = {
      [WAYLAY_KIND_CHASER] = N_("Chasers"), [WAYLAY_KIND_PATROL] = N_("Patrols"),
      [WAYLAY_KIND_GUARD] = N_("Guards"),   [WAYLAY_KIND_CHARGER] = N_("Chargers"),
      [WAYLAY_N_KINDS] = N_("Enemies"),
  };
  WaylayKind kind = waylay_level_find(level, g_array_index(ids, WaylayId, 0))->kind;
  g_autofree char *list = NULL;

  if (ids->len == 1)
    return waylay_level_name_by_kind(level, g_array_index(ids, WaylayId, 0));
  for (guint i = 0; i < ids->len; i++)
    if (waylay_level_find(level, g_array_index(ids, WaylayId, i))->kind != kind)
      kind = WAYLAY_N_KINDS;
  list = list_numbers((const WaylayId *)ids->data, ids->len);
  /* Translators: a kind and a list of numbers, such as "Guards 2 and 5". */
  return g_strdup_printf(C_("pieces", "%s %s"), _(plurals[kind]), list);
}

static char *
describe_locks(GStrv locks)
{
  const guint n_locks = g_strv_length(locks);
  GPtrArray *quoted = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *list = NULL;

  for (guint i = 0; i < n_locks; i++)
    g_ptr_array_add(quoted, g_strdup_printf(_("“%s”"), locks[i]));
  list = join(quoted);
  return g_strdup_printf(
      ngettext("The key to lock %s cannot be had.", "The keys to locks %s cannot be had.", n_locks),
      list);
}

static char *
describe_culprits(const WaylayDiagnosis *diagnosis, const WaylayLevel *level)
{
  g_autofree char *names = name_enemies(level, diagnosis->culprits);

  if (diagnosis->culprits->len == 1)
    return g_strdup_printf(_("%s alone stops the hero."), names);
  if (diagnosis->cut_short & WAYLAY_TOPIC_CAUSE)
    return g_strdup_printf(
        _("%s stop the hero. The budget ran out before it was shown that all are needed."), names);
  return g_strdup_printf(_("%s together stop the hero."), names);
}

char *
waylay_describe_cause(const WaylayDiagnosis *diagnosis, const WaylayLevel *level)
{
  switch (diagnosis->cause) {
  case WAYLAY_CAUSE_NONE:
    return NULL;
  case WAYLAY_CAUSE_WALLS:
    return g_strdup(level->n_loot > 0 ? _("Walls cut the hero off from the loot or the target.")
                                      : _("Walls cut the hero off from the target."));
  case WAYLAY_CAUSE_LOCK:
    return describe_locks(diagnosis->locks);
  case WAYLAY_CAUSE_ENEMIES:
    return describe_culprits(diagnosis, level);
  }
  g_return_val_if_reached(NULL);
}

char *
waylay_describe_loss(const WaylayDiagnosis *diagnosis, const WaylaySolution *solution,
                     const WaylayLevel *level)
{
  g_autofree char *cause = waylay_describe_cause(diagnosis, level);
  g_autofree char *limit = waylay_report_ticks(solution->within);

  if (solution->within > 0)
    /* Translators: a length of time, such as "171 ticks", and then a sentence. */
    return g_strdup_printf(_("No escape within %s. %s"), limit, cause);
  return g_strdup_printf(_("No escape. %s"), cause);
}

char *
waylay_describe_region(const WaylayDiagnosis *diagnosis)
{
  if ((diagnosis->cut_short & WAYLAY_TOPIC_REGION) == 0)
    return NULL;
  return g_strdup(_("The budget ran out, so the hero may reach more than is shaded."));
}

char *
waylay_describe_tightest(const WaylayDiagnosis *diagnosis, const WaylayLevel *level)
{
  const WaylayEncounter *tightest = &diagnosis->tightest;
  g_autofree char *name = NULL;

  if (tightest->enemy == WAYLAY_NO_ID)
    return NULL;
  name = waylay_level_name_by_kind(level, tightest->enemy);
  return g_strdup_printf(_("Tightest at tick %u, passing %s at (%d, %d)."), tightest->tick, name,
                         tightest->hero.x, tightest->hero.y);
}

char *
waylay_describe_idle(const WaylayDiagnosis *diagnosis, const WaylayLevel *level)
{
  const gboolean is_cut_short = (diagnosis->cut_short & WAYLAY_TOPIC_IDLE) != 0;
  g_autofree char *names = NULL;
  g_autofree char *sentence = NULL;

  if (diagnosis->idle == NULL || level->n_enemies == 0)
    return NULL;
  if (diagnosis->idle->len == 0 && is_cut_short)
    return g_strdup(_("The budget ran out before any enemy was shown to be idle."));
  if (diagnosis->idle->len == 0)
    return diagnosis->finished & WAYLAY_TOPIC_IDLE ? g_strdup(_("No enemy is idle.")) : NULL;

  names = name_enemies(level, diagnosis->idle);
  sentence =
      g_strdup_printf(ngettext("%s is idle: the level is no easier without it.",
                               "%s are idle: the level is no easier without any one of them.",
                               diagnosis->idle->len),
                      names);
  return g_strjoin(" ", sentence,
                   is_cut_short ? _("The budget ran out before the others were settled.") : NULL,
                   NULL);
}

static char *
describe_pause(const WaylayChange *change, const char *name, int old)
{
  const guint by = (guint)ABS(change->value - old);

  if (change->value > old)
    return g_strdup_printf(
        ngettext("%s pauses %u tick longer at stop %u", "%s pauses %u ticks longer at stop %u", by),
        name, by, change->stop + 1);
  return g_strdup_printf(
      ngettext("%s pauses %u tick less at stop %u", "%s pauses %u ticks less at stop %u", by), name,
      by, change->stop + 1);
}

static char *
describe_paint(const WaylayChange *change, const WaylayLevel *level)
{
  const guint8 old = waylay_grid_get(level->grid, change->cell);
  const WaylayCell at = change->cell;

  if (change->kind == WAYLAY_CHANGE_COVER)
    return g_strdup_printf(_("Put cover at (%d, %d)"), at.x, at.y);
  if (change->kind == WAYLAY_CHANGE_WALL)
    return g_strdup_printf(_("Put a wall at (%d, %d)"), at.x, at.y);
  if (old == WAYLAY_WALL)
    return g_strdup_printf(_("Open the wall at (%d, %d)"), at.x, at.y);
  if (old == WAYLAY_COVER)
    return g_strdup_printf(_("Clear the cover at (%d, %d)"), at.x, at.y);
  return g_strdup_printf(_("Put plain floor at (%d, %d)"), at.x, at.y);
}

static char *
describe_number(const WaylayChange *change, const char *name, gboolean is_more)
{
  if (change->kind == WAYLAY_CHANGE_SIGHT)
    return g_strdup_printf(is_more ? _("Lengthen %s’s sight to %d") : _("Shorten %s’s sight to %d"),
                           name, change->value);
  if (change->kind == WAYLAY_CHANGE_VIEW)
    return g_strdup_printf(is_more ? _("Widen %s’s view to %d°") : _("Narrow %s’s view to %d°"),
                           name, change->value);
  if (change->kind == WAYLAY_CHANGE_PACE)
    return g_strdup_printf(is_more ? _("Slow %s down to pace %d") : _("Speed %s up to pace %d"),
                           name, change->value);
  return g_strdup_printf(is_more ? _("Raise %s’s patience to %d") : _("Lower %s’s patience to %d"),
                         name, change->value);
}

static char *
describe_choice(const WaylayChange *change, const char *name)
{
  const char *const *titles = change->kind == WAYLAY_CHANGE_FACING    ? waylay_direction_titles
                              : change->kind == WAYLAY_CHANGE_HEADING ? waylay_heading_titles
                                                                      : waylay_kind_titles;
  g_autofree char *choice = g_utf8_strdown(_(titles[change->value]), -1);

  if (change->kind == WAYLAY_CHANGE_FACING)
    return g_strdup_printf(_("%s faces %s at stop %u"), name, choice, change->stop + 1);
  if (change->kind == WAYLAY_CHANGE_HEADING)
    return g_strdup_printf(_("%s starts out facing %s"), name, choice);
  return g_strdup_printf(_("Make %s a %s"), name, choice);
}

char *
waylay_describe_change(const WaylayChange *change, const WaylayLevel *level)
{
  const int old = waylay_change_get_old_value(change, level);
  const WaylayCell at = waylay_change_locate(change, level);
  g_autofree char *name =
      change->id != WAYLAY_NO_ID ? waylay_level_name_by_kind(level, change->id) : NULL;

  switch (change->kind) {
  case WAYLAY_CHANGE_PAUSE:
    return describe_pause(change, name, old);
  case WAYLAY_CHANGE_SIGHT:
  case WAYLAY_CHANGE_VIEW:
  case WAYLAY_CHANGE_PATIENCE:
  case WAYLAY_CHANGE_PACE:
    return describe_number(change, name, change->value > old);
  case WAYLAY_CHANGE_COVER:
  case WAYLAY_CHANGE_FLOOR:
  case WAYLAY_CHANGE_WALL:
    return describe_paint(change, level);
  case WAYLAY_CHANGE_MOVE_STOP:
    return g_strdup_printf(_("Move %s’s stop %u to (%d, %d)"), name, change->stop + 1,
                           change->cell.x, change->cell.y);
  case WAYLAY_CHANGE_MOVE_ENEMY:
  case WAYLAY_CHANGE_MOVE_KEY:
    return g_strdup_printf(_("Move %s to (%d, %d)"), name, change->cell.x, change->cell.y);
  case WAYLAY_CHANGE_FACING:
  case WAYLAY_CHANGE_HEADING:
  case WAYLAY_CHANGE_KIND:
    return describe_choice(change, name);
  case WAYLAY_CHANGE_REMOVE_DOOR:
    return g_strdup_printf(_("Remove the door at (%d, %d)"), at.x, at.y);
  case WAYLAY_CHANGE_REMOVE_ENEMY:
    return g_strdup_printf(_("Remove %s"), name);
  case WAYLAY_N_CHANGE_KINDS:
    break;
  }
  g_return_val_if_reached(NULL);
}

char *
waylay_describe_effect(const WaylaySuggestion *suggestion, WaylayTopics topic)
{
  const WaylaySolution *escape = suggestion->escape;
  g_autofree char *ticks = waylay_report_ticks(escape->ticks);

  if (topic == WAYLAY_TOPIC_FIXES)
    return g_strdup_printf(_("Escapes in %s"), ticks);
  if (escape->margin != WAYLAY_NO_MARGIN)
    /* Translators: %s is a length of time, such as "171 ticks". */
    return g_strdup_printf(_("Margin %d, in %s"), escape->margin, ticks);
  return g_strdup_printf(_("Berth %u, in %s"), escape->berth, ticks);
}

static const char *
describe_empty_list(const WaylayDiagnosis *diagnosis, WaylayTopics topic)
{
  if (diagnosis->cut_short & topic)
    return _("The budget ran out before any change was proved to work.");
  if (topic == WAYLAY_TOPIC_FIXES)
    return _("None of the single changes tried gives an escape.");
  return topic == WAYLAY_TOPIC_HARDER
             ? _("None of the single changes tried makes it harder and leaves an escape.")
             : _("None of the single changes tried makes it easier.");
}

char *
waylay_describe_shortfall(const WaylayDiagnosis *diagnosis, const WaylayLevel *level,
                          WaylayTopics topic)
{
  g_autofree char *others = NULL;

  if ((diagnosis->finished & topic) == 0)
    return NULL;
  if (waylay_diagnosis_get_suggestions(diagnosis, topic)->len > 0)
    return diagnosis->cut_short & topic
               ? g_strdup(_("The budget left some other changes unsettled."))
               : NULL;
  if (diagnosis->others == NULL)
    return g_strdup(describe_empty_list(diagnosis, topic));
  others = name_enemies(level, diagnosis->others);
  /* Translators: a sentence, and then one enemy or several, such as "Guards 2 and 5". */
  return g_strdup_printf(_("%s The level is shut twice: %s would still stop the hero."),
                         describe_empty_list(diagnosis, topic), others);
}
