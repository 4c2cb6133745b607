/* A step holds the state on its far side, and going through it swaps that with the present one. So
 * it undoes and redoes alike. Of a map that kept its size it holds just the blocks of cells that
 * changed, XORed. */
#include "session/document/undo-stack.h"

#define BLOCK_CELLS 60

typedef struct {
  WaylayIndex first;
  guint8 flips[BLOCK_CELLS];
} Block;

typedef struct {
  char *label;
  WaylayUndoState far;
  GArray *blocks; /* NULL if the far state has a map of its own */
  gsize bytes;
} Step;

struct WaylayUndoStack {
  GPtrArray *steps;
  guint n_done;
  gsize bytes;
  gsize max_bytes;
  WaylayGrid *blank; /* stands in for the maps that are not held */
};

static void
step_free(gpointer data)
{
  Step *step = data;

  g_free(step->label);
  waylay_scenario_free(step->far.scenario);
  g_clear_pointer(&step->blocks, g_array_unref);
  g_free(step);
}

WaylayUndoStack *
waylay_undo_stack_new(gsize max_bytes)
{
  WaylayUndoStack *stack = g_new0(WaylayUndoStack, 1);

  stack->steps = g_ptr_array_new_with_free_func(step_free);
  stack->max_bytes = max_bytes;
  stack->blank = waylay_grid_new(1, 1);
  return stack;
}

void
waylay_undo_stack_free(WaylayUndoStack *stack)
{
  g_ptr_array_unref(stack->steps);
  waylay_grid_unref(stack->blank);
  g_free(stack);
}

static void
flip(guint8 *restrict cells, const guint8 *restrict flips, gsize length)
{
  for (gsize i = 0; i < length; i++)
    cells[i] ^= flips[i];
}

/* NULL if they differ in size. */
static GArray *
compare_grids(const WaylayGrid *before, const WaylayGrid *after)
{
  const gsize n_indices = before != after ? waylay_grid_n_indices(before) : 0;
  GArray *blocks;

  if (before->width != after->width || before->height != after->height)
    return NULL;
  blocks = g_array_new(FALSE, FALSE, sizeof(Block));
  for (WaylayIndex first = 0; first < n_indices; first += BLOCK_CELLS) {
    const gsize length = MIN(BLOCK_CELLS, n_indices - first);
    Block block;

    if (memcmp(before->ground + first, after->ground + first, length) == 0)
      continue;
    block = (Block){.first = first};
    memcpy(block.flips, before->ground + first, length);
    flip(block.flips, after->ground + first, length);
    g_array_append_val(blocks, block);
  }
  return blocks;
}

static void
flip_blocks(WaylayLevel *level, const GArray *blocks)
{
  for (guint i = 0; i < blocks->len; i++) {
    const Block *block = &g_array_index(blocks, Block, i);
    WaylayGrid *grid = waylay_level_edit_grid(level);

    flip(grid->ground + block->first, block->flips,
         MIN(BLOCK_CELLS, waylay_grid_n_indices(grid) - block->first));
  }
}

/* Either side may come to be the far one, so the larger counts. */
static gsize
measure(const Step *step, const WaylayLevel *before, const WaylayLevel *after)
{
  const gsize n_cells =
      MAX(waylay_grid_n_indices(before->grid), waylay_grid_n_indices(after->grid));

  return sizeof(Step) + sizeof(WaylayScenario) + sizeof(WaylayLevel) +
         MAX(before->n_entities, after->n_entities) * sizeof(WaylayEntity) +
         (step->blocks != NULL ? step->blocks->len * sizeof(Block) : n_cells);
}

static void
drop_step(WaylayUndoStack *stack, guint position)
{
  const Step *step = stack->steps->pdata[position];

  stack->bytes -= step->bytes;
  g_ptr_array_remove_index(stack->steps, position);
}

void
waylay_undo_stack_push(WaylayUndoStack *stack, WaylayUndoState before,
                       const WaylayScenario *present, const char *label)
{
  Step *step = g_new(Step, 1);

  step->label = g_strdup(label);
  step->far = before;
  step->blocks = compare_grids(before.scenario->level->grid, present->level->grid);
  step->bytes = measure(step, before.scenario->level, present->level);
  if (step->blocks != NULL)
    waylay_level_set_grid(waylay_scenario_edit_level(before.scenario), stack->blank);

  while (stack->steps->len > stack->n_done)
    drop_step(stack, stack->steps->len - 1);
  stack->bytes += step->bytes;
  g_ptr_array_add(stack->steps, step);
  while (stack->bytes > stack->max_bytes && stack->steps->len > 1)
    drop_step(stack, 0);
  stack->n_done = stack->steps->len;
}

const char *
waylay_undo_stack_get_label(const WaylayUndoStack *stack, gboolean forward)
{
  const Step *step;

  if (stack->n_done == (forward ? stack->steps->len : 0))
    return NULL;
  step = stack->steps->pdata[forward ? stack->n_done : stack->n_done - 1];
  return step->label;
}

void
waylay_undo_stack_go(WaylayUndoStack *stack, gboolean forward, WaylayUndoState *present)
{
  const WaylayUndoState left = *present;
  WaylayLevel *level;
  Step *step;

  g_return_if_fail(waylay_undo_stack_get_label(stack, forward) != NULL);

  step = stack->steps->pdata[forward ? stack->n_done++ : --stack->n_done];
  *present = step->far;
  step->far = left;
  if (step->blocks == NULL)
    return;

  level = waylay_scenario_edit_level(present->scenario);
  waylay_level_set_grid(level, left.scenario->level->grid);
  waylay_level_set_grid(waylay_scenario_edit_level(left.scenario), stack->blank);
  flip_blocks(level, step->blocks);
}
