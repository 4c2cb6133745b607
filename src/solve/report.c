#include "solve/report.h"

#include <glib/gi18n.h>

const char *
waylay_report_outcome(WaylayOutcome outcome)
{
  static const char *const words[] = {
      [WAYLAY_OUTCOME_RUNNING] = N_("Running"),
      [WAYLAY_OUTCOME_ARRIVED] = N_("The hero arrived"),
      [WAYLAY_OUTCOME_CAUGHT] = N_("The hero was caught"),
      [WAYLAY_OUTCOME_STALEMATE] = N_("Ended in stalemate"),
      [WAYLAY_OUTCOME_NO_ROUTE] = N_("There is no route"),
      [WAYLAY_OUTCOME_SEEN] = N_("The hero was seen"),
  };

  return _(words[outcome]);
}

char *
waylay_report_moment(WaylayOutcome outcome, guint tick)
{
  if (outcome == WAYLAY_OUTCOME_RUNNING)
    return g_strdup_printf(_("Tick %u"), tick);
  if (outcome == WAYLAY_OUTCOME_NO_ROUTE)
    return g_strdup(waylay_report_outcome(outcome));
  /* Translators: an outcome such as "The hero arrived", then a number. */
  return g_strdup_printf(_("%s at tick %u"), waylay_report_outcome(outcome), tick);
}

char *
waylay_report_culprit(WaylayOutcome outcome, const WaylayLevel *level, guint by)
{
  g_autofree char *name = NULL;

  if (!waylay_outcome_has_culprit(outcome))
    return NULL;
  name = waylay_level_name_by_kind(level, level->enemies[by].id);
  /* Translators: %s is a name such as "Guard 7". */
  return g_strdup_printf(outcome == WAYLAY_OUTCOME_SEEN ? _("Seen by %s") : _("Caught by %s"),
                         name);
}

char *
waylay_report_ticks(guint ticks)
{
  return g_strdup_printf(ngettext("%u tick", "%u ticks", ticks), ticks);
}

static const char *
describe_no_route(const WaylayLevel *level)
{
  if (level->n_doors > 0)
    return _("No escape: walls or locked doors bar the hero’s way");
  if (level->n_loot > 0)
    return _("No escape: walls cut the hero off from the loot or the target");
  return _("No escape: walls cut the hero off from the target");
}

char *
waylay_report_verdict(const WaylaySolution *solution, const WaylayLevel *level)
{
  g_autofree char *ticks =
      waylay_report_ticks(solution->within > 0 ? solution->within : solution->ticks);

  if (solution->verdict == WAYLAY_VERDICT_UNKNOWN)
    return g_strdup(_("Undecided"));
  if (solution->no_route)
    return g_strdup(describe_no_route(level));
  if (solution->within > 0)
    /* Translators: %s is a length of time, such as "171 ticks". */
    return g_strdup_printf(_("No escape within %s"), ticks);
  if (solution->verdict == WAYLAY_VERDICT_NO_ESCAPE)
    return g_strdup(_("No escape from these enemies"));
  if (level->n_enemies == 0)
    /* Translators: %s is a length of time, such as "171 ticks". */
    return g_strdup_printf(_("Escapes in %s"), ticks);
  if (solution->margin != WAYLAY_NO_MARGIN)
    return g_strdup_printf(_("Escapes unseen in %s"), ticks);
  return g_strdup_printf(ngettext("Escapes in %s, never closer than %u cell",
                                  "Escapes in %s, never closer than %u cells", solution->berth),
                         ticks, solution->berth);
}

char *
waylay_report_margin(const WaylaySolution *solution)
{
  const int margin = solution->margin;

  if (solution->verdict != WAYLAY_VERDICT_ESCAPE || margin == WAYLAY_NO_MARGIN)
    return NULL;
  if (margin == 0)
    return g_strdup(_("A player’s timing must be exact to the tick."));
  if (margin == WAYLAY_MAX_MARGIN)
    return g_strdup_printf(_("A player may be at least %d ticks early or late."), margin);
  return g_strdup_printf(ngettext("A player may be %d tick early or late.",
                                  "A player may be %d ticks early or late.", (gulong)margin),
                         margin);
}

static char *
describe_unknown(const WaylaySolution *solution)
{
  g_autofree char *ticks = waylay_report_ticks(solution->at_least);
  /* Translators: %s is a length of time, such as "171 ticks". */
  g_autofree char *shown =
      g_strdup_printf(_("It showed that no escape takes fewer than %s."), ticks);

  return g_strjoin(
      " ",
      solution->out_of_memory
          ? _("The computer ran out of memory before the search found an escape or ruled one out.")
          : _("The search ran out of budget before it found an escape or ruled one out."),
      shown, NULL);
}

static const char *
describe_reach(const WaylaySolution *solution, const WaylayLevel *level)
{
  if (solution->no_route)
    return _("Open a way, or move the hero or the target.");
  if (solution->within > 0)
    return _("That is the tick limit. A longer escape was not ruled out.");
  if (level->n_enemies == 0)
    return _("There are no enemies.");
  if (solution->outruns)
    return _("The hero can outrun any enemy at this pace, however it moves.");
  if (waylay_margin_applies(level))
    return _("This holds for these enemies’ rounds, which never vary.");
  return _(
      "This holds for these enemies’ rules. Another choice among equal routes could change it.");
}

char *
waylay_report_caveat(const WaylaySolution *solution, const WaylayLevel *level)
{
  const gboolean improvable = solution->verdict == WAYLAY_VERDICT_ESCAPE && !solution->optimal;

  if (solution->verdict == WAYLAY_VERDICT_UNKNOWN)
    return describe_unknown(solution);
  return g_strjoin(" ", describe_reach(solution, level),
                   improvable ? _("A longer search may find a better escape.") : NULL, NULL);
}

char *
waylay_report_progress(guint states)
{
  if (states == 0)
    return g_strdup(_("Solving…"));
  return g_strdup_printf(_("Solving… %u thousand states so far"), states / 1000);
}

char *
waylay_report_ambush(WaylayAmbushTally tally)
{
  g_autofree char *found = g_strdup_printf(
      ngettext("%u ambush cell", "%u ambush cells", tally.ambushes), tally.ambushes);

  if (tally.cells == 0 || tally.tried < tally.cells)
    /* Translators: %s is a count such as "12 ambush cells". */
    return g_strdup_printf(_("%s so far, %u%% tried"), found,
                           (guint)(G_GUINT64_CONSTANT(100) * tally.tried / MAX(tally.cells, 1)));
  if (tally.unknown > 0)
    return g_strdup_printf(_("%s, and %u unsettled within the budget"), found, tally.unknown);
  return g_steal_pointer(&found);
}
