/* Moving AI .map files: a short header, then a character for each cell. */
#pragma once

#include "core/grid.h"

WaylayGrid *waylay_movingai_read(char *text, GError **error);
GBytes *waylay_movingai_write(const WaylayGrid *grid);
