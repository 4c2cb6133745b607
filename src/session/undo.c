/* A step holds the blocks of cells that changed, XORed, so applying it undoes and redoes alike. */
#include "session/undo.h"

#define BLOCK_CELLS 60

typedef struct {
  WaylayIndex first;
  guint8 flips[BLOCK_CELLS];
} Block;

struct WaylayUndo {
  GPtrArray *steps; /* of GArray of Block */
  guint n_done;
  gsize bytes;
  gsize max_bytes;
};

WaylayUndo *
waylay_undo_new(gsize max_bytes)
{
  WaylayUndo *undo = g_new0(WaylayUndo, 1);

  undo->steps = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  undo->max_bytes = max_bytes;
  return undo;
}

void
waylay_undo_free(WaylayUndo *undo)
{
  g_ptr_array_unref(undo->steps);
  g_free(undo);
}

static void
flip(guint8 *restrict cells, const guint8 *restrict flips, gsize length)
{
  for (gsize i = 0; i < length; i++)
    cells[i] ^= flips[i];
}

static void
drop_step(WaylayUndo *undo, guint position)
{
  const GArray *step = undo->steps->pdata[position];

  undo->bytes -= step->len * sizeof(Block);
  g_ptr_array_remove_index(undo->steps, position);
}

void
waylay_undo_push(WaylayUndo *undo, const WaylayGrid *before, const WaylayGrid *after)
{
  const gsize n_indices = waylay_grid_n_indices(before);
  g_autoptr(GArray) step = g_array_new(FALSE, FALSE, sizeof(Block));

  for (WaylayIndex first = 0; first < n_indices; first += BLOCK_CELLS) {
    const gsize length = MIN(BLOCK_CELLS, n_indices - first);
    Block block = {.first = first};

    if (memcmp(before->ground + first, after->ground + first, length) == 0)
      continue;
    memcpy(block.flips, before->ground + first, length);
    flip(block.flips, after->ground + first, length);
    g_array_append_val(step, block);
  }
  if (step->len == 0)
    return;

  while (undo->steps->len > undo->n_done)
    drop_step(undo, undo->steps->len - 1);
  undo->bytes += step->len * sizeof(Block);
  g_ptr_array_add(undo->steps, g_steal_pointer(&step));
  while (undo->bytes > undo->max_bytes && undo->steps->len > 1)
    drop_step(undo, 0);
  undo->n_done = undo->steps->len;
}

gboolean
waylay_undo_can_go(const WaylayUndo *undo, gboolean forward)
{
  return forward ? undo->n_done < undo->steps->len : undo->n_done > 0;
}

void
waylay_undo_go(WaylayUndo *undo, gboolean forward, WaylayGrid *grid)
{
  const GArray *step;

  g_return_if_fail(waylay_undo_can_go(undo, forward));

  step = undo->steps->pdata[forward ? undo->n_done++ : --undo->n_done];
  for (guint i = 0; i < step->len; i++) {
    const Block *block = &g_array_index(step, Block, i);

    flip(grid->ground + block->first, block->flips,
         MIN(BLOCK_CELLS, waylay_grid_n_indices(grid) - block->first));
  }
}
