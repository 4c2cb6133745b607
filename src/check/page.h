/* Writing down an A4 page, and on to the next. Lengths are in points. */
#pragma once

#include "check/result.h"
#include "render/palette.h"
#include "render/text.h"

#define WAYLAY_PAGE_WIDTH 595
#define WAYLAY_PAGE_HEIGHT 842
#define WAYLAY_PAGE_MARGIN 48
#define WAYLAY_PAGE_TEXT_WIDTH (WAYLAY_PAGE_WIDTH - 2 * WAYLAY_PAGE_MARGIN)
#define WAYLAY_PAGE_BOTTOM (WAYLAY_PAGE_HEIGHT - WAYLAY_PAGE_MARGIN)

typedef struct {
  cairo_t *cr;
  WaylayPalette palette;
  int number; /* from 1 */
  double y;   /* of what comes next */
} WaylayPage;

typedef enum {
  WAYLAY_STYLE_TITLE,
  WAYLAY_STYLE_HEADING,
  WAYLAY_STYLE_BODY,
  WAYLAY_STYLE_SMALL,
} WaylayStyle;

void waylay_page_turn(WaylayPage *page);

/* Turns the page unless @height more fits on it. */
void waylay_page_make_room(WaylayPage *page, double height);

/* For plain text in @style, wrapped to @width and cut off after @max_lines. */
PangoLayout *waylay_page_layout_new(const WaylayPage *page, WaylayStyle style, double width,
                                    int max_lines);

/* A paragraph of plain text. Takes @text, and does nothing if that is NULL. */
void waylay_page_write(WaylayPage *page, WaylayStyle style, char *text);

/* Makes the colour of @status the source. */
void waylay_page_set_status_colour(const WaylayPage *page, WaylayStatus status);
