#include "check/page.h"

#define MAX_PARAGRAPH_LINES 6
#define PARAGRAPH_GAP 5

void
waylay_page_turn(WaylayPage *page)
{
  cairo_show_page(page->cr);
  page->number++;
  page->y = WAYLAY_PAGE_MARGIN;
}

void
waylay_page_make_room(WaylayPage *page, double height)
{
  if (page->y + height > WAYLAY_PAGE_BOTTOM)
    waylay_page_turn(page);
}

PangoLayout *
waylay_page_layout_new(const WaylayPage *page, WaylayStyle style, double width, int max_lines)
{
  static const double sizes[] = {
      [WAYLAY_STYLE_TITLE] = 16,
      [WAYLAY_STYLE_HEADING] = 11,
      [WAYLAY_STYLE_BODY] = 10,
      [WAYLAY_STYLE_SMALL] = 8,
  };
  PangoLayout *layout = waylay_text_layout_new(page->cr, sizes[style]);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

  /* Either would spoil a search for a file's name. */
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
  if (style <= WAYLAY_STYLE_HEADING)
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes(layout, attributes);
  pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
  pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
  pango_layout_set_height(layout, -max_lines);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

void
waylay_page_write(WaylayPage *page, WaylayStyle style, char *text)
{
  g_autoptr(PangoLayout) layout =
      waylay_page_layout_new(page, style, WAYLAY_PAGE_TEXT_WIDTH, MAX_PARAGRAPH_LINES);
  g_autofree char *printable = text != NULL ? waylay_dup_printable(text) : NULL;
  double height;

  g_free(text);
  if (printable == NULL)
    return;
  height = waylay_text_measure(layout, printable).y;
  waylay_page_make_room(page, height);
  waylay_set_colour(page->cr, page->palette.ink, style == WAYLAY_STYLE_SMALL ? 0.75 : 1);
  waylay_text_draw(page->cr, layout, printable, (WaylayPoint){WAYLAY_PAGE_MARGIN, page->y},
                   (WaylayPoint){0, 0});
  page->y += height + PARAGRAPH_GAP;
}

void
waylay_page_set_status_colour(const WaylayPage *page, WaylayStatus status)
{
  static const WaylayColour colours[WAYLAY_N_STATUSES] = {
      [WAYLAY_STATUS_PASS] = 0x1C71D8,
      [WAYLAY_STATUS_UNKNOWN] = 0x9C6E03,
      [WAYLAY_STATUS_FAIL] = 0xC01C28,
      [WAYLAY_STATUS_ERROR] = 0x5E5C64,
  };

  waylay_set_colour(page->cr, colours[status], 1);
}
