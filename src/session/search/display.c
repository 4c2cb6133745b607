/* What a search session shows, made from its getters: a scene, a legend and words. */
#include "session/search/narration.h"
#include "session/search/search-session.h"

#include <glib/gi18n.h>

/* A student's trace is held to the first pane's choice. */
static WaylaySearchChoice
get_choice(WaylaySearchSession *self, guint pane)
{
  const WaylayPanesQuestion *question =
      waylay_panes_get_question(waylay_search_session_get_panes(self));

  return question->choices[question->student != NULL ? 0 : pane];
}

void
waylay_search_session_fill_scene(WaylaySearchSession *self, guint pane, const WaylayCell *pointed,
                                 WaylayScene *scene)
{
  scene->hide_enemies = !waylay_algorithm_info(get_choice(self, pane).algorithm)->avoids_enemies;
  scene->search = waylay_search_session_get_view(self, pane);
  if (pointed != NULL)
    scene->search.pins[WAYLAY_PIN_POINTED] = (WaylayPin){TRUE, *pointed};
}

WaylayLegend
waylay_search_session_get_legend(WaylaySearchSession *self)
{
  WaylayLegend legend = 0;

  for (guint pane = 0; pane < waylay_search_session_get_n_panes(self); pane++) {
    const WaylayAlgorithm algorithm = get_choice(self, pane).algorithm;

    legend |=
        waylay_legend_for_search(waylay_panes_get_census(waylay_search_session_get_panes(self)),
                                 waylay_algorithm_info(algorithm)->avoids_enemies);
    if (algorithm == WAYLAY_ALGORITHM_JPS)
      legend |= WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_JUMP) | WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_SCAN) |
                WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_FORCED);
  }
  return legend;
}

const char *
waylay_search_session_get_status(WaylaySearchSession *self)
{
  const WaylaySearchResult *result = waylay_search_session_get_result(self, 0);

  if (result == NULL || waylay_search_session_is_playing(self))
    return _("Searching");
  if (waylay_search_session_get_step(self) < waylay_search_session_get_n_steps(self))
    return _("Paused");
  if (result->refusal != NULL)
    return _("Cannot search this map");
  return result->found ? _("Found a route") : _("There is no route");
}

char *
waylay_search_session_dup_caption(WaylaySearchSession *self, guint pane)
{
  const WaylaySearchResult *result = waylay_search_session_get_result(self, pane);

  return result != NULL
             ? waylay_search_result_dup_caption(result, waylay_search_session_get_step(self))
             : waylay_search_choice_dup_title(get_choice(self, pane));
}

char *
waylay_search_session_describe_cell(WaylaySearchSession *self, guint pane, WaylayCell cell)
{
  const WaylaySearchView view = waylay_search_session_get_view(self, pane);

  if (view.trace == NULL ||
      !waylay_grid_is_free(waylay_search_session_get_result(self, pane)->graph->grid, cell))
    return NULL;
  return waylay_narrate_cell(&view, cell);
}
