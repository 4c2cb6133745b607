/* A sparse array that is allocated a page at a time, out of an allowance of bytes. Items start as
 * zeros and never move. */
#pragma once

#include <glib.h>

#define WAYLAY_PAGE_LENGTH 256

/* Set item_size and leave the rest zero. */
typedef struct {
  gsize item_size;
  gsize n_pages;
  guint8 **pages;
} WaylayPages;

void waylay_pages_clear(WaylayPages *pages);

/* The item at @position, or NULL if making room for it would overdraw *@allowance. */
gpointer waylay_pages_claim(WaylayPages *pages, gsize position, gsize *allowance);

/* The item at @position, or NULL if nothing on its page has been claimed. */
static inline gpointer
waylay_pages_peek(const WaylayPages *pages, gsize position)
{
  const gsize page = position / WAYLAY_PAGE_LENGTH;

  if (page >= pages->n_pages || pages->pages[page] == NULL)
    return NULL;
  return pages->pages[page] + position % WAYLAY_PAGE_LENGTH * pages->item_size;
}
