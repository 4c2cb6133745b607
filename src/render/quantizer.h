/* Reduces pictures to the few colours of a GIF. The flat colours of a map are kept exactly. */
#pragma once

#include "render/palette.h"

/* One entry is left for the encoder to mark unchanged pixels with. */
#define WAYLAY_QUANTIZER_COLOURS 255

typedef struct WaylayQuantizer WaylayQuantizer;

WaylayQuantizer *waylay_quantizer_new(void);
void waylay_quantizer_free(WaylayQuantizer *quantizer);

/* First it is shown some pictures; then it chooses, and writes red, green and blue for each colour
 * to @table and returns their number; then it maps any picture to positions in that table. */
void waylay_quantizer_sample(WaylayQuantizer *quantizer, const WaylayColour *pixels, gsize length);
guint waylay_quantizer_choose(WaylayQuantizer *quantizer, guint8 *table);
void waylay_quantizer_map(WaylayQuantizer *quantizer, const WaylayColour *pixels, gsize length,
                          guint8 *positions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayQuantizer, waylay_quantizer_free)
