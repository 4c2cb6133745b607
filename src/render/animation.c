#include "render/animation.h"

#include "core/error.h"
#include "render/quantizer.h"
#include "solve/report.h"

#include <cgif.h>
#include <glib/gi18n.h>

/* In hundredths of a second. Browsers slow down a delay of less than 2. */
#define USUAL_LENGTH 1500
#define SHORTEST_DELAY 4
#define LONGEST_DELAY 50
#define FINAL_DELAY 200

#define N_SAMPLES 8 /* frames that the colours are chosen from */

typedef struct {
  const WaylayAnimation *animation;
  guint first; /* tick or step */
  guint last;
  guint n_frames;
  cairo_surface_t *image;
  gsize n_pixels;
} Reel;

static Reel
reel_for(const WaylayAnimation *animation)
{
  const WaylayPoint size = waylay_picture_measure(&animation->picture);
  Reel reel = {
      .animation = animation,
      .image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y),
      .n_pixels = (gsize)size.x * (gsize)size.y,
  };

  if (animation->recording != NULL) {
    reel.first = waylay_history_first(waylay_recorded_run_get_history(animation->recording));
    reel.last = waylay_history_last(waylay_recorded_run_get_history(animation->recording));
  }
  for (guint i = 0; animation->recording == NULL && i < animation->picture.n_panes; i++)
    reel.last = CLAMP(waylay_search_result_n_steps(animation->searches[i]), reel.last,
                      animation->last_step);
  reel.n_frames = MIN(reel.last - reel.first + 1, WAYLAY_MAX_FRAMES);
  return reel;
}

/* Returns the caption. */
static char *
show(const WaylayAnimation *animation, guint pane, guint position, WaylayScene *scene)
{
  if (animation->recording == NULL) {
    scene->search = waylay_search_view_at(animation->searches[pane], position);
    return waylay_search_result_dup_caption(animation->searches[pane], position);
  }
  waylay_recorded_run_show(animation->recording, position, scene);
  return waylay_report_moment(scene->moment->outcome, scene->moment->tick);
}

/* Draws the @frame-th of @n_frames that are spread from the first position to the last. */
static const WaylayColour *
draw_frame(const Reel *reel, guint frame, guint n_frames)
{
  const guint position =
      reel->first + (guint)((guint64)(reel->last - reel->first) * frame / MAX(n_frames - 1, 1));
  g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
  WaylayPicture picture = reel->animation->picture;
  cairo_t *cr = cairo_create(reel->image);

  for (guint i = 0; i < picture.n_panes; i++) {
    g_ptr_array_add(captions, show(reel->animation, i, position, &picture.panes[i].scene));
    picture.panes[i].caption = captions->pdata[i];
  }
  waylay_picture_draw(&picture, cr, 1);
  cairo_destroy(cr);
  cairo_surface_flush(reel->image);
  return (const WaylayColour *)(gconstpointer)cairo_image_surface_get_data(reel->image);
}

static int
append_bytes(void *array, const uint8_t *data, const size_t length)
{
  g_byte_array_append(array, data, (guint)length);
  return 0;
}

static CGIF *
begin_gif(const Reel *reel, WaylayQuantizer *quantizer, GByteArray *output)
{
  const guint n_samples = MIN(reel->n_frames, N_SAMPLES);
  guint8 table[3 * WAYLAY_QUANTIZER_COLOURS];
  CGIF_Config config = {
      .pGlobalPalette = table,
      .attrFlags = CGIF_ATTR_IS_ANIMATED,
      .width = (uint16_t)cairo_image_surface_get_width(reel->image),
      .height = (uint16_t)cairo_image_surface_get_height(reel->image),
      .numLoops = CGIF_INFINITE_LOOP,
      .pWriteFn = append_bytes,
      .pContext = output,
  };

  for (guint i = 0; i < n_samples; i++)
    waylay_quantizer_sample(quantizer, draw_frame(reel, i, n_samples), reel->n_pixels);
  config.numGlobalPaletteEntries = (uint16_t)waylay_quantizer_choose(quantizer, table);
  return cgif_newgif(&config);
}

static gboolean
/* NOLINTNEXTLINE(readability-non-const-parameter): it does not see the atomic write */
write_gif(const Reel *reel, GByteArray *output, gint *percent, GCancellable *cancellable)
{
  const guint delay = CLAMP(USUAL_LENGTH / reel->n_frames, SHORTEST_DELAY, LONGEST_DELAY);
  g_autoptr(WaylayQuantizer) quantizer = waylay_quantizer_new();
  g_autofree guint8 *positions = g_malloc(reel->n_pixels);
  CGIF *gif = begin_gif(reel, quantizer, output);

  if (gif == NULL)
    return FALSE;
  for (guint i = 0; i < reel->n_frames && !g_cancellable_is_cancelled(cancellable); i++) {
    CGIF_FrameConfig frame = {
        .pImageData = positions,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)(i + 1 < reel->n_frames ? delay : FINAL_DELAY),
    };

    waylay_quantizer_map(quantizer, draw_frame(reel, i, reel->n_frames), reel->n_pixels, positions);
    if (cgif_addframe(gif, &frame) != CGIF_OK)
      break;
    if (percent != NULL)
      g_atomic_int_set(percent, (int)(100 * (i + 1) / reel->n_frames));
  }
  /* This reports a frame that failed, too. */
  return cgif_close(gif) == CGIF_OK;
}

GBytes *
waylay_animation_encode(const WaylayAnimation *animation, gint *percent, GCancellable *cancellable,
                        GError **error)
{
  const Reel reel = reel_for(animation);
  g_autoptr(GByteArray) output = g_byte_array_new();
  const gboolean written = cairo_surface_status(reel.image) == CAIRO_STATUS_SUCCESS &&
                           write_gif(&reel, output, percent, cancellable);

  cairo_surface_destroy(reel.image);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (!written) {
    waylay_fail(error, WAYLAY_ERROR_NO_MEMORY, _("there is not enough memory for the animation"));
    return NULL;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&output));
}
