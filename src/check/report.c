#include "check/report.h"

#include "check/summary.h"
#include "core/error.h"
#include "explain/words.h"
#include "render/picture.h"
#include "solve/report.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#define MAP_SIDE 720
#define DEVICE_SCALE 2
#define LEAST_PICTURE_HEIGHT 240
#define MAX_NOTICES 3

static void
draw_scene(WaylayPage *page, const WaylayScene *scene)
{
  const WaylayGrid *grid = scene->level->grid;
  const WaylayPicture picture = {
      .panes = {{*scene, waylay_viewport_fit(grid, MAP_SIDE, MAP_SIDE, DEVICE_SCALE), NULL}},
      .n_panes = 1,
      .palette = page->palette,
      .legend = waylay_legend_for_chase(scene, waylay_grid_census(grid)),
  };
  const WaylayPoint size = waylay_picture_measure(&picture);
  double scale;

  waylay_page_make_room(page, LEAST_PICTURE_HEIGHT);
  scale = MIN(WAYLAY_PAGE_TEXT_WIDTH / size.x, (WAYLAY_PAGE_BOTTOM - page->y) / size.y);
  cairo_save(page->cr);
  cairo_translate(page->cr, (WAYLAY_PAGE_WIDTH - scale * size.x) / 2, page->y);
  cairo_scale(page->cr, scale, scale);
  cairo_rectangle(page->cr, 0, 0, size.x, size.y);
  cairo_clip(page->cr);
  waylay_picture_draw(&picture, page->cr, DEVICE_SCALE);
  cairo_restore(page->cr);
}

static void
draw_level(WaylayPage *page, const WaylayCheckResult *result)
{
  const WaylayDiagnosis *diagnosis = result->diagnosis;
  g_autoptr(WaylayRules) rules = waylay_rules_new(result->scenario->level, NULL);
  g_autoptr(WaylayOverlays) overlays = NULL;
  WaylayMoment start = {0};

  waylay_world_init(&start.world, rules);
  overlays = waylay_overlays_new(rules, NULL, &start, (WaylayOverlayOptions){0}, NULL, NULL);
  draw_scene(page,
             &(WaylayScene){
                 .level = rules->level,
                 .overlays = overlays,
                 .plan = result->solution->schedule,
                 .findings.culprits = diagnosis->culprits,
                 .findings.safe = diagnosis->safe ? g_bytes_get_data(diagnosis->safe, NULL) : NULL,
                 .findings.tightest =
                     diagnosis->tightest.enemy != WAYLAY_NO_ID ? &diagnosis->tightest.hero : NULL,
             });
}

static void
write_fixes(WaylayPage *page, const WaylayCheckResult *result)
{
  const GPtrArray *fixes = result->diagnosis->fixes;

  if (fixes->len > 0)
    waylay_page_write(page, WAYLAY_STYLE_HEADING, g_strdup(_("Fixes, smallest first:")));
  for (guint i = 0; i < fixes->len; i++) {
    const WaylaySuggestion *fix = fixes->pdata[i];
    g_autofree char *change = waylay_describe_change(&fix->change, result->scenario->level);
    g_autofree char *effect = waylay_describe_effect(fix, WAYLAY_TOPIC_FIXES);

    waylay_page_write(page, WAYLAY_STYLE_BODY,
                      g_strdup_printf("%u. %s · %s", i + 1, change, effect));
  }
  waylay_page_write(
      page, WAYLAY_STYLE_BODY,
      waylay_describe_shortfall(result->diagnosis, result->scenario->level, WAYLAY_TOPIC_FIXES));
}

static void
write_level(WaylayPage *page, const WaylayCheckResult *result, guint position)
{
  const WaylaySolution *solution = result->solution;
  g_autofree char *name = waylay_check_result_dup_name(result, NULL);
  g_autofree char *link = g_strdup_printf("page=%d", page->number + 1);

  waylay_page_turn(page);
  cairo_pdf_surface_add_outline(cairo_get_target(page->cr), CAIRO_PDF_OUTLINE_ROOT, name, link, 0);
  waylay_page_write(
      page, WAYLAY_STYLE_HEADING,
      g_strdup_printf("%u. %s · %s", position + 1, name, _(waylay_status_titles[result->status])));
  if (result->status != WAYLAY_STATUS_PASS)
    waylay_page_write(page, WAYLAY_STYLE_BODY, g_strdup(result->reason));
  if (solution == NULL)
    return;

  if (solution->verdict == WAYLAY_VERDICT_ESCAPE) {
    waylay_page_write(page, WAYLAY_STYLE_BODY,
                      waylay_report_verdict(solution, result->scenario->level));
    if (solution->margin != WAYLAY_NO_MARGIN) {
      g_autofree char *margin = waylay_report_margin(solution);

      waylay_page_write(page, WAYLAY_STYLE_BODY,
                        g_strdup_printf(_("Margin %d. %s"), solution->margin, margin));
    }
    waylay_page_write(page, WAYLAY_STYLE_BODY,
                      waylay_describe_tightest(result->diagnosis, result->scenario->level));
  }
  if (result->diagnosis->fixes != NULL)
    write_fixes(page, result);
  waylay_page_write(page, WAYLAY_STYLE_SMALL, waylay_describe_region(result->diagnosis));
  for (guint i = 0; i < MIN(result->notices->len, MAX_NOTICES); i++)
    waylay_page_write(page, WAYLAY_STYLE_SMALL, g_strdup(result->notices->pdata[i]));
  draw_level(page, result);
}

static cairo_status_t
append_to_string(void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len(string, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
waylay_report_encode(const GPtrArray *results, GError **error)
{
  g_autoptr(GString) pdf = g_string_new(NULL);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
      append_to_string, pdf, WAYLAY_PAGE_WIDTH, WAYLAY_PAGE_HEIGHT);
  WaylayPage page = {cairo_create(surface), waylay_palette_get(FALSE, FALSE), 1,
                     WAYLAY_PAGE_MARGIN};
  cairo_status_t status;

  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, _("Level Check"));
  waylay_summary_write(&page, results);
  for (guint i = 0; i < results->len; i++)
    write_level(&page, results->pdata[i], i);
  status = cairo_status(page.cr);
  cairo_destroy(page.cr);
  cairo_surface_destroy(surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_string_free_to_bytes(g_steal_pointer(&pdf));
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("the report could not be drawn: %s"),
              cairo_status_to_string(status));
  return NULL;
}
