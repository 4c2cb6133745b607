#include "session/search/narration.h"

#include "search/open-list.h"
#include "search/route.h"

#include <glib/gi18n.h>

static char *
join_sentences(const char *first, const char *second)
{
  /* Translators: two whole sentences. */
  return second != NULL ? g_strdup_printf(C_("sentences", "%s %s"), first, second)
                        : g_strdup(first);
}

char *
waylay_narrate_cut(const WaylaySearchResult *result)
{
  if (result->trace == NULL || !waylay_trace_is_cut(result->trace))
    return NULL;
  return g_strdup_printf(_("The trace was cut at step %u, where it reached %d MiB."),
                         waylay_trace_n_steps(result->trace), WAYLAY_TRACE_MEMORY_MIB);
}

static char *
narrate_route(const WaylaySearchResult *result)
{
  const WaylaySearchChoice choice = result->choice;
  g_autofree char *cost = waylay_format_cost(result->cost, 2);
  g_autofree char *found = g_strdup_printf(
      ngettext("Found a route of cost %s after expanding %u cell.",
               "Found a route of cost %s after expanding %u cells.", result->expanded),
      cost, result->expanded);

  return join_sentences(
      found, waylay_algorithm_is_optimal(choice.algorithm, choice.heuristic, result->graph)
                 ? _("No route is cheaper.")
                 : _("This search does not promise the cheapest."));
}

static char *
narrate_result(const WaylaySearchResult *result)
{
  WaylayCell end;

  if (result->marking != NULL)
    return waylay_marking_describe(result->marking);
  if (result->found)
    return narrate_route(result);
  end = g_array_index(result->route, WaylayCell, result->route->len - 1);
  return g_strdup_printf(_("There is no route. The one shown ends at (%d, %d), the nearest cell "
                           "that can be reached."),
                         end.x, end.y);
}

static const char *
narrate_tie_break(const WaylaySearchResult *result, const WaylayContest *contest)
{
  if (result->marking != NULL)
    return _("Any of them would do.");
  if (waylay_algorithm_info(result->choice.algorithm)->avoids_enemies)
    return _("The lower g goes first, then reading order.");
  if (contest->n_older == contest->n_tied)
    return _("Any would do; this one is the newest.");
  return contest->n_older == 0 ? _("Any would do; this one has waited longest.")
                               : _("Any of them would do.");
}

static char *
narrate_contest(const WaylaySearchResult *result, guint step)
{
  const WaylayContest contest = waylay_contest_at(result->trace, step);
  const WaylayCell cell = contest.winner.cell;
  const int decimals = contest.next_best - contest.winner.f < 0.01 && contest.n_tied == 0 ? 4 : 2;
  g_autofree char *f = waylay_format_cost(contest.winner.f, decimals);
  g_autofree char *next_best = waylay_format_cost(contest.next_best, decimals);
  g_autofree char *tie = NULL;

  if (contest.n_rivals == 0)
    return g_strdup_printf(_("Step %u expanded (%d, %d), the only choice, with f = %s."), step,
                           cell.x, cell.y, f);
  if (contest.n_tied == 0)
    return g_strdup_printf(_("Step %u expanded (%d, %d): its f = %s was the lowest, ahead of %s."),
                           step, cell.x, cell.y, f, next_best);
  tie = g_strdup_printf(
      ngettext("Step %u expanded (%d, %d): its f = %s tied for lowest with %u other.",
               "Step %u expanded (%d, %d): its f = %s tied for lowest with %u others.",
               contest.n_tied),
      step, cell.x, cell.y, f, contest.n_tied);
  return join_sentences(tie, narrate_tie_break(result, &contest));
}

static char *
narrate_effect(WaylayTraceStep done)
{
  if (done.opened == 0 && done.improved == 0)
    return g_strdup(_("It found nothing new."));
  if (done.improved == 0)
    return g_strdup_printf(ngettext("It opened %u cell.", "It opened %u cells.", done.opened),
                           done.opened);
  if (done.opened == 0)
    return g_strdup_printf(ngettext("It found a cheaper way to %u cell.",
                                    "It found a cheaper way to %u cells.", done.improved),
                           done.improved);
  return g_strdup_printf(ngettext("It opened %u cell, and found a cheaper way to %u more.",
                                  "It opened %u cells, and found a cheaper way to %u more.",
                                  done.opened),
                         done.opened, done.improved);
}

static char *
narrate_fate(const WaylaySearchView *view, const WaylayNeighbour *neighbour)
{
  const WaylayCell cell = neighbour->cell;
  const WaylayTraceCell before = waylay_trace_get_cell(view->trace, view->step - 1, cell);
  const WaylayTraceCell after = waylay_trace_get_cell(view->trace, view->step, cell);
  g_autofree char *old_g = waylay_format_cost(before.g, 2);
  g_autofree char *g = waylay_format_cost(after.g, 2);
  g_autofree char *h = waylay_format_cost(after.h, 2);
  g_autofree char *f = waylay_format_cost(after.f, 2);

  switch (neighbour->fate) {
  case WAYLAY_NEIGHBOUR_OPENED:
    return g_strdup_printf(_("(%d, %d) is new: it opens with g = %s, h = %s, f = %s."), cell.x,
                           cell.y, g, h, f);
  case WAYLAY_NEIGHBOUR_IMPROVED:
    return g_strdup_printf(_("This way to (%d, %d) is cheaper: g falls from %s to %s, and (%d, %d) "
                             "replaces (%d, %d) as its parent."),
                           cell.x, cell.y, old_g, g, after.parent.x, after.parent.y,
                           before.parent.x, before.parent.y);
  case WAYLAY_NEIGHBOUR_NO_BETTER:
    return g_strdup_printf(_("(%d, %d) is already open with g = %s, and this way is no cheaper."),
                           cell.x, cell.y, g);
  case WAYLAY_NEIGHBOUR_CLOSED:
    return g_strdup_printf(_("(%d, %d) is closed, so it is skipped."), cell.x, cell.y);
  default:
    return NULL;
  }
}

/* Why the scan that found @neighbour stopped there. The parts of a scan come in the order that they
 * ended, so the last one to find something is the nearest cause. */
static char *
narrate_scan(const WaylaySearchView *view, const WaylayNeighbour *neighbour)
{
  g_autoptr(GArray) scans = waylay_trace_dup_scans(view->trace, view->step);
  const WaylayScan *cause = NULL;

  for (guint i = 0; i < scans->len; i++) {
    const WaylayScan *scan = &g_array_index(scans, WaylayScan, i);

    if (scan->branch == neighbour->direction && scan->kind != WAYLAY_SCAN_MAIN && scan->found)
      cause = scan;
  }
  if (neighbour->fate == WAYLAY_NEIGHBOUR_DEAD_END)
    return g_strdup_printf(_("The scan to (%d, %d) finds no jump point."), neighbour->cell.x,
                           neighbour->cell.y);
  if (cause == NULL)
    return g_strdup(_("The scan reaches the target."));
  return g_strdup_printf(cause->kind == WAYLAY_SCAN_FORCED
                             ? _("The scan stops where a wall makes (%d, %d) a forced neighbour.")
                             : _("The scan stops where a scan to its side finds (%d, %d)."),
                         cause->to.x, cause->to.y);
}

char *
waylay_narrate_step(const WaylaySearchResult *result, const WaylaySearchView *view)
{
  const WaylayNeighbour *neighbour = waylay_search_view_get_neighbour(view);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (result->refusal != NULL)
    return g_strdup(result->refusal);
  if (view->is_over) {
    first = narrate_result(result);
    second = waylay_narrate_cut(result);
  } else if (view->step == 0) {
    first = g_strdup(_("The search begins. No cell has been expanded yet."));
  } else if (neighbour == NULL) {
    first = narrate_contest(result, view->step);
    if (view->n_pending == 0)
      second = narrate_effect(waylay_trace_get_step(view->trace, view->step));
  } else if (result->choice.algorithm == WAYLAY_ALGORITHM_JPS) {
    first = narrate_scan(view, neighbour);
    second = narrate_fate(view, neighbour);
  } else {
    first = narrate_fate(view, neighbour);
  }
  return join_sentences(first, second);
}

char *
waylay_narrate_cell(const WaylaySearchView *view, WaylayCell cell)
{
  const WaylayTraceCell known =
      waylay_trace_get_cell(view->trace, waylay_search_view_step_of(view, cell), cell);
  g_autofree char *g = waylay_format_cost(known.g, 2);
  g_autofree char *h = waylay_format_cost(known.h, 2);
  g_autofree char *f = waylay_format_cost(known.f, 2);
  g_autofree char *mark = known.mark == WAYLAY_MARK_OPEN
                              ? g_strdup(_("in the open list"))
                              : g_strdup_printf(_("expanded at step %u"), known.order);

  if (known.mark == WAYLAY_MARK_UNSEEN)
    return g_strdup(_("not reached"));
  if (waylay_cell_equal(known.parent, cell))
    return g_strdup_printf(_("g = %s, h = %s, f = %s, no parent, %s"), g, h, f, mark);
  return g_strdup_printf(_("g = %s, h = %s, f = %s, parent (%d, %d), %s"), g, h, f, known.parent.x,
                         known.parent.y, mark);
}

char *
waylay_narrate_guess(const WaylayTrace *trace, guint step, WaylayCell cell)
{
  const WaylayTraceCell known = waylay_trace_get_cell(trace, step - 1, cell);
  const WaylayOpenCell winner = waylay_contest_at(trace, step).winner;
  const gboolean is_right = waylay_contest_admits(trace, step, cell);
  g_autofree char *f = waylay_format_cost(is_right ? winner.f : known.f, 2);

  if (waylay_cell_equal(cell, winner.cell))
    return g_strdup_printf(_("Right: no open cell had a lower f than (%d, %d), with %s."), cell.x,
                           cell.y, f);
  if (is_right)
    return g_strdup_printf(_("Right: (%d, %d) tied for the lowest f, %s. This search took (%d, %d) "
                             "first."),
                           cell.x, cell.y, f, winner.cell.x, winner.cell.y);
  if (known.mark == WAYLAY_MARK_CLOSED)
    return g_strdup_printf(_("No: (%d, %d) has been expanded already."), cell.x, cell.y);
  if (known.mark == WAYLAY_MARK_UNSEEN)
    return g_strdup_printf(_("No: (%d, %d) is not in the open list."), cell.x, cell.y);
  if (known.backward != winner.backward)
    return g_strdup(_("No: it is the turn of the search from the other end."));
  return g_strdup_printf(_("No: (%d, %d) has f = %s, and another open cell has less."), cell.x,
                         cell.y, f);
}
