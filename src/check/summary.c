#include "check/summary.h"

#include <glib/gi18n.h>

#define PLOT_HEIGHT 70
#define AXIS_WIDTH 30
#define AXIS_HEIGHT 22
#define WIDEST_SLOT 36
#define LABEL_SPACING 18
#define NO_VALUE (-1)

typedef struct {
  const char *title;
  int (*measure)(const WaylaySolution *escape);
} Plot;

static int
measure_margin(const WaylaySolution *escape)
{
  return escape->margin != WAYLAY_NO_MARGIN ? escape->margin : NO_VALUE;
}

static int
measure_berth(const WaylaySolution *escape)
{
  return escape->margin == WAYLAY_NO_MARGIN ? (int)escape->berth : NO_VALUE;
}

static int
measure_ticks(const WaylaySolution *escape)
{
  return (int)escape->ticks;
}

static const Plot plots[] = {
    {N_("Margin in ticks (lower is harder)"), measure_margin},
    {N_("Berth in cells (lower is harder)"), measure_berth},
    {N_("Ticks to escape"), measure_ticks},
};

static gboolean
has_escape(const WaylayCheckResult *result)
{
  return result->solution != NULL && result->solution->verdict == WAYLAY_VERDICT_ESCAPE;
}

static int
get_value(const Plot *plot, const WaylayCheckResult *result)
{
  return has_escape(result) ? plot->measure(result->solution) : NO_VALUE;
}

static void
draw_number(const WaylayPage *page, PangoLayout *layout, int number, WaylayPoint at,
            WaylayPoint anchor)
{
  g_autofree char *text = g_strdup_printf("%d", number);

  waylay_set_colour(page->cr, page->palette.ink, 0.75);
  waylay_text_draw(page->cr, layout, text, at, anchor);
}

static void
draw_scale(const WaylayPage *page, PangoLayout *layout, int top, double width)
{
  for (int half = 0; half <= 2; half++) {
    const int value = top / 2 * half;
    const WaylayPoint at = {WAYLAY_PAGE_MARGIN + AXIS_WIDTH,
                            page->y + PLOT_HEIGHT * (1 - half / 2.0)};

    waylay_set_colour(page->cr, page->palette.ink, half == 0 ? 0.6 : 0.15);
    cairo_rectangle(page->cr, at.x, at.y, width, 0.5);
    cairo_fill(page->cr);
    draw_number(page, layout, value, (WaylayPoint){at.x - 4, at.y}, (WaylayPoint){1, 0.5});
  }
}

/* A bar on @foot, or a sign where there is no escape to measure. */
static void
draw_level(const WaylayPage *page, PangoLayout *layout, const WaylayCheckResult *result,
           WaylayPoint foot, WaylayPoint bar)
{
  waylay_page_set_status_colour(page, result->status);
  if (!has_escape(result)) {
    waylay_text_draw(page->cr, layout, result->status == WAYLAY_STATUS_FAIL ? "×" : "?", foot,
                     (WaylayPoint){0.5, 1});
  } else if (bar.y >= 0) {
    cairo_rectangle(page->cr, foot.x - bar.x / 2, foot.y, bar.x, -MAX(bar.y, 1.5));
    cairo_fill(page->cr);
  }
}

static void
draw_plot(WaylayPage *page, const Plot *plot, const GPtrArray *results)
{
  g_autoptr(PangoLayout) layout = waylay_page_layout_new(page, WAYLAY_STYLE_SMALL, 100, 1);
  const double slot =
      MIN((double)(WAYLAY_PAGE_TEXT_WIDTH - AXIS_WIDTH) / MAX(results->len, 1), WIDEST_SLOT);
  const guint label_every = (guint)(LABEL_SPACING / slot) + 1;
  int top = NO_VALUE;

  for (guint i = 0; i < results->len; i++)
    top = MAX(top, get_value(plot, results->pdata[i]));
  if (top == NO_VALUE)
    return;
  top = MAX(top + top % 2, 2);

  waylay_page_write(page, WAYLAY_STYLE_HEADING, g_strdup(_(plot->title)));
  page->y += 4;
  draw_scale(page, layout, top, slot * results->len);
  for (guint i = 0; i < results->len; i++) {
    const WaylayPoint foot = {WAYLAY_PAGE_MARGIN + AXIS_WIDTH + (i + 0.5) * slot,
                              page->y + PLOT_HEIGHT};
    const double height = (double)PLOT_HEIGHT * get_value(plot, results->pdata[i]) / top;

    draw_level(page, layout, results->pdata[i], foot, (WaylayPoint){0.7 * slot, height});
    if (i % label_every == 0)
      draw_number(page, layout, (int)i + 1, (WaylayPoint){foot.x, foot.y + 2},
                  (WaylayPoint){0.5, 0});
  }
  page->y += PLOT_HEIGHT + AXIS_HEIGHT;
}

static void
write_row(WaylayPage *page, const WaylayCheckResult *result, guint position)
{
  static const double edges[] = {0, 24, 70, 270, WAYLAY_PAGE_TEXT_WIDTH + 6};
  g_autofree char *number = g_strdup_printf("%u", position + 1);
  g_autofree char *name = waylay_check_result_dup_name(result, NULL);
  g_autofree char *account = waylay_check_result_dup_account(result);
  const char *const texts[] = {number, _(waylay_status_titles[result->status]), name, account};
  PangoLayout *layouts[G_N_ELEMENTS(texts)];
  double height = 0;

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    layouts[i] = waylay_page_layout_new(page, WAYLAY_STYLE_SMALL, edges[i + 1] - edges[i] - 6, 3);
    height = MAX(height, waylay_text_measure(layouts[i], texts[i]).y);
  }
  waylay_page_make_room(page, height);
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    if (i == 1)
      waylay_page_set_status_colour(page, result->status);
    else
      waylay_set_colour(page->cr, page->palette.ink, 1);
    waylay_text_draw(page->cr, layouts[i], texts[i],
                     (WaylayPoint){WAYLAY_PAGE_MARGIN + edges[i], page->y}, (WaylayPoint){0, 0});
    g_object_unref(layouts[i]);
  }
  page->y += height + 3;
}

void
waylay_summary_write(WaylayPage *page, const GPtrArray *results)
{
  const WaylayTally tally = waylay_check_results_tally(results);

  waylay_page_write(page, WAYLAY_STYLE_TITLE, g_strdup(_("Level Check")));
  waylay_page_write(page, WAYLAY_STYLE_BODY, waylay_tally_describe(&tally));
  page->y += 8;
  for (guint i = 0; i < G_N_ELEMENTS(plots); i++)
    draw_plot(page, &plots[i], results);
  waylay_page_write(
      page, WAYLAY_STYLE_SMALL,
      g_strdup(_("Levels are numbered as below. × has no escape, and ? no verdict.")));
  page->y += 8;
  for (guint i = 0; i < results->len; i++)
    write_row(page, results->pdata[i], i);
}
