#include "core/route.h"

#include "core/error.h"
#include "core/parse.h"

#include <glib/gi18n.h>

WaylayRoute *
waylay_route_new(const WaylayStop *stops, guint n_stops)
{
  WaylayRoute *route;

  g_return_val_if_fail(n_stops <= WAYLAY_MAX_STOPS, NULL);

  if (n_stops == 0)
    return NULL;
  route = g_atomic_rc_box_alloc(sizeof *route + n_stops * sizeof *stops);
  route->n_stops = n_stops;
  memcpy(route->stops, stops, n_stops * sizeof *stops);
  return route;
}

WaylayRoute *
waylay_route_ref(WaylayRoute *route)
{
  return g_atomic_rc_box_acquire(route);
}

void
waylay_route_unref(WaylayRoute *route)
{
  g_atomic_rc_box_release(route);
}

gboolean
waylay_route_equal(const WaylayRoute *a, const WaylayRoute *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->n_stops == b->n_stops && memcmp(a->stops, b->stops, a->n_stops * sizeof *a->stops) == 0;
}

static gboolean
fail_at_stop(guint stop, GError **error)
{
  g_prefix_error(error, _("stop %u: "), stop + 1);
  return FALSE;
}

static gboolean
parse_stop(const char *text, WaylayStop *stop, GError **error)
{
  g_auto(GStrv) fields = waylay_parse_fields(text);
  const guint n_fields = g_strv_length(fields);
  int facing = WAYLAY_NO_FACING;

  if (n_fields < 2 || n_fields > 4)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” is not a stop: write X,Y[,PAUSE[,FACING]]"), text);

  stop->pause = 0;
  if (!waylay_parse_int(fields[0], -G_MAXINT, G_MAXINT, &stop->cell.x, error) ||
      !waylay_parse_int(fields[1], -G_MAXINT, G_MAXINT, &stop->cell.y, error) ||
      (n_fields > 2 && !waylay_parse_int(fields[2], 0, WAYLAY_MAX_PAUSE, &stop->pause, error)))
    return FALSE;
  if (n_fields > 3)
    facing = waylay_parse_name(fields[3], waylay_direction_names, error);
  stop->facing = (WaylayDirection)facing;
  return facing >= 0;
}

gboolean
waylay_route_parse(const char *text, WaylayRoute **route, GError **error)
{
  g_autofree char *plain = waylay_parse_normalize(text);
  /* The last piece takes whatever is left, so a list without end is never split. */
  g_auto(GStrv) pieces = g_strsplit(plain, ";", WAYLAY_MAX_STOPS + 1);
  guint n_stops = g_strv_length(pieces);
  WaylayStop stops[WAYLAY_MAX_STOPS];

  if (n_stops > 0 && *g_strstrip(pieces[n_stops - 1]) == '\0')
    n_stops--;
  if (n_stops > WAYLAY_MAX_STOPS)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("a route has at most %d stops"),
                       WAYLAY_MAX_STOPS);
  for (guint i = 0; i < n_stops; i++)
    if (!parse_stop(pieces[i], &stops[i], error))
      return fail_at_stop(i, error);
  *route = waylay_route_new(stops, n_stops);
  return TRUE;
}

char *
waylay_route_format(const WaylayRoute *route)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; route != NULL && i < route->n_stops; i++) {
    const WaylayStop *stop = &route->stops[i];

    g_string_append_printf(text, "%s%d,%d", i > 0 ? ";" : "", stop->cell.x, stop->cell.y);
    if (stop->pause > 0 || stop->facing != WAYLAY_NO_FACING)
      g_string_append_printf(text, ",%d", stop->pause);
    if (stop->facing != WAYLAY_NO_FACING)
      g_string_append_printf(text, ",%s", waylay_direction_names[stop->facing]);
  }
  return g_string_free(text, FALSE);
}

gboolean
waylay_route_check(const WaylayRoute *route, const WaylayGrid *grid, GError **error)
{
  for (guint i = 0; route != NULL && i < route->n_stops; i++)
    if (!waylay_grid_check_cell(grid, route->stops[i].cell, error))
      return fail_at_stop(i, error);
  return TRUE;
}
