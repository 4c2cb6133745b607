/* A maze drawn with lines, as "+--+" or "o---o" and "|". Each post, wall and room is one cell. */
#pragma once

#include "io/matrix/matrix.h"

gboolean waylay_drawing_is_in(const char *text);

/* @text must hold a drawing. */
WaylayMatrix *waylay_drawing_read(const char *text, GPtrArray *notices, GError **error);
