#include "solve/outlook.h"

#include "sim/sight.h"
#include "solve/race.h"

static void
mark_field_of_view(const WaylayGrid *grid, WaylayCell eye, int sight, guint8 *watched)
{
  for (int y = MAX(eye.y - sight, 0); y <= MIN(eye.y + sight, grid->height - 1); y++) {
    for (int x = MAX(eye.x - sight, 0); x <= MIN(eye.x + sight, grid->width - 1); x++) {
      const WaylayIndex index = waylay_grid_index(grid, (WaylayCell){x, y});

      if (!watched[index])
        watched[index] = (guint8)waylay_sight_reaches(grid, eye, (WaylayCell){x, y}, sight);
    }
  }
}

static guint8 *
find_watched(const WaylayRules *rules, const WaylayWorld *world)
{
  const WaylayScenario *scenario = rules->scenario;
  guint8 *watched = NULL;

  for (guint i = 0; i < scenario->n_enemies; i++) {
    if (!rules->kinds[i]->has_sight)
      continue;
    if (watched == NULL)
      watched = g_malloc0(waylay_grid_n_indices(scenario->grid));
    mark_field_of_view(scenario->grid, world->enemies[i].cell,
                       MIN(scenario->enemies[i].sight, WAYLAY_MAX_SHOWN_SIGHT), watched);
  }
  return watched;
}

/* The extra cost that the cautious strategy sees, as a share of the highest. */
static guint8 *
shade_danger(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  const WaylayScenario *scenario = rules->scenario;
  const guint64 radius = scenario->weight > 0 ? (guint64)scenario->radius : 0;
  g_autoptr(WaylayFlood) flood = waylay_flood_new(rules->graph, WAYLAY_METRIC_STEPS, cancellable);
  guint8 *shades = g_malloc0(waylay_grid_n_indices(scenario->grid));
  WaylayArea area;

  for (guint i = 0; i < scenario->n_enemies; i++)
    waylay_flood_add_root(flood, world->enemies[i].cell);
  waylay_flood_fill(flood, (guint)radius);

  area = waylay_flood_area(flood);
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      const WaylayIndex index = waylay_grid_index(scenario->grid, (WaylayCell){x, y});
      const guint64 depth = radius - MIN(waylay_flood_get(flood, index), radius);

      if (depth > 0)
        shades[index] = (guint8)MAX(WAYLAY_MAX_DANGER_SHADE * depth * depth / (radius * radius), 1);
    }
  }
  return shades;
}

WaylayOutlook *
waylay_outlook_new(WaylayRun *run, const WaylayMoment *moment, WaylayOutlookOptions options,
                   GCancellable *cancellable)
{
  const WaylayRules *rules = waylay_run_get_rules(run);
  const gboolean running = moment->outcome == WAYLAY_OUTCOME_RUNNING;
  WaylayOutlook *outlook = g_new0(WaylayOutlook, 1);

  outlook->tick = moment->tick;
  outlook->options = options;
  outlook->hero_route =
      running && !options.steered ? waylay_run_dup_hero_route(run, moment) : waylay_cells_new();
  outlook->enemy_routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (guint i = 0; running && i < rules->scenario->n_enemies; i++)
    if (waylay_enemy_is_detailed(rules->scenario, i, options.selected_enemy))
      g_ptr_array_add(outlook->enemy_routes, waylay_run_dup_enemy_route(run, moment, i));
  outlook->watched = find_watched(rules, &moment->world);

  if (options.overlay == WAYLAY_OVERLAY_TERRITORY)
    outlook->shades = waylay_race_territory(rules, &moment->world, cancellable);
  else if (options.overlay == WAYLAY_OVERLAY_DANGER)
    outlook->shades = shade_danger(rules, &moment->world, cancellable);
  return outlook;
}

void
waylay_outlook_free(WaylayOutlook *outlook)
{
  g_array_unref(outlook->hero_route);
  g_ptr_array_unref(outlook->enemy_routes);
  g_free(outlook->watched);
  g_free(outlook->shades);
  g_free(outlook);
}
