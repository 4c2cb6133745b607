#include "io/image/wave.h"

WaylayWave
waylay_wave_new(gsize n_nodes)
{
  return (WaylayWave){.seen = g_new0(guint32, n_nodes),
                      .from = g_new(guint32, n_nodes),
                      .depth = g_new(guint32, n_nodes),
                      .queue = g_new(guint32, n_nodes)};
}

void
waylay_wave_clear(WaylayWave *wave)
{
  g_free(wave->seen);
  g_free(wave->from);
  g_free(wave->depth);
  g_free(wave->queue);
}

void
waylay_wave_restart(WaylayWave *wave)
{
  wave->number++;
  wave->work += wave->n_queued;
  wave->n_queued = 0;
}

void
waylay_wave_spread(WaylayWave *wave, const WaylayFragments *graph, guint32 fragment)
{
  for (const guint32 *link = waylay_fragment_links(graph, fragment);
       link < waylay_fragment_links_end(graph, fragment); link++)
    waylay_wave_reach(wave, *link, fragment);
}
