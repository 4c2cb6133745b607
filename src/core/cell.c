#include "core/cell.h"

GArray *
waylay_cells_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(WaylayCell));
}
