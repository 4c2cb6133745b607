#include "render/quantizer.h"

struct WaylayQuantizer {
  GHashTable *counts;    /* from a colour to its pixels */
  GHashTable *positions; /* from a colour to its position plus 1 */
  WaylayColour chosen[WAYLAY_QUANTIZER_COLOURS];
  guint n_chosen;
};

typedef struct {
  WaylayColour colour;
  guint count;
  guint error; /* from the nearest colour chosen so far */
} Candidate;

WaylayQuantizer *
waylay_quantizer_new(void)
{
  WaylayQuantizer *quantizer = g_new0(WaylayQuantizer, 1);

  quantizer->counts = g_hash_table_new(NULL, NULL);
  quantizer->positions = g_hash_table_new(NULL, NULL);
  return quantizer;
}

void
waylay_quantizer_free(WaylayQuantizer *quantizer)
{
  g_hash_table_unref(quantizer->positions);
  g_hash_table_unref(quantizer->counts);
  g_free(quantizer);
}

static gsize
run_length(const WaylayColour *pixels, gsize length)
{
  gsize run = 1;

  while (run < length && pixels[run] == pixels[0])
    run++;
  return run;
}

void
waylay_quantizer_sample(WaylayQuantizer *quantizer, const WaylayColour *pixels, gsize length)
{
  for (gsize i = 0, run; i < length; i += run) {
    gpointer key = GUINT_TO_POINTER(pixels[i] | WAYLAY_OPAQUE);
    const gsize count = GPOINTER_TO_SIZE(g_hash_table_lookup(quantizer->counts, key));

    run = run_length(pixels + i, length - i);
    g_hash_table_insert(quantizer->counts, key, GSIZE_TO_POINTER(count + run));
  }
}

static guint
difference(WaylayColour a, WaylayColour b)
{
  guint sum = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    const int channel = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);

    sum += (guint)(channel * channel);
  }
  return sum;
}

/* Each choice is the colour whose pixels are, in all, worst served by those before it. */
guint
waylay_quantizer_choose(WaylayQuantizer *quantizer, guint8 *table)
{
  const guint n_candidates = g_hash_table_size(quantizer->counts);
  g_autofree Candidate *candidates = g_new0(Candidate, n_candidates);
  GHashTableIter iter;
  gpointer colour;
  gpointer count;

  g_hash_table_iter_init(&iter, quantizer->counts);
  for (guint i = 0; g_hash_table_iter_next(&iter, &colour, &count); i++)
    candidates[i] = (Candidate){GPOINTER_TO_UINT(colour), GPOINTER_TO_UINT(count), G_MAXUINT};

  while (quantizer->n_chosen < MIN(n_candidates, WAYLAY_QUANTIZER_COLOURS)) {
    const Candidate *worst = candidates;

    for (const Candidate *next = candidates; next < candidates + n_candidates; next++)
      if ((guint64)next->count * next->error > (guint64)worst->count * worst->error)
        worst = next;
    quantizer->chosen[quantizer->n_chosen++] = worst->colour;
    for (int shift = 16; shift >= 0; shift -= 8)
      *table++ = (guint8)(worst->colour >> shift);
    for (Candidate *next = candidates; next < candidates + n_candidates; next++)
      next->error = MIN(next->error, difference(next->colour, worst->colour));
  }
  return quantizer->n_chosen;
}

static guint8
find_nearest(WaylayQuantizer *quantizer, WaylayColour colour)
{
  gpointer key = GUINT_TO_POINTER(colour | WAYLAY_OPAQUE);
  const guint known = GPOINTER_TO_UINT(g_hash_table_lookup(quantizer->positions, key));
  guint best = 0;

  if (known != 0)
    return (guint8)(known - 1);
  for (guint i = 1; i < quantizer->n_chosen; i++)
    if (difference(colour, quantizer->chosen[i]) < difference(colour, quantizer->chosen[best]))
      best = i;
  g_hash_table_insert(quantizer->positions, key, GUINT_TO_POINTER(best + 1));
  return (guint8)best;
}

void
waylay_quantizer_map(WaylayQuantizer *quantizer, const WaylayColour *pixels, gsize length,
                     guint8 *positions)
{
  for (gsize i = 0, run; i < length; i += run) {
    run = run_length(pixels + i, length - i);
    memset(positions + i, find_nearest(quantizer, pixels[i]), run);
  }
}
