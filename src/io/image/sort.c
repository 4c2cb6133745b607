#include "io/image/sort.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/image/marks.h"
#include "io/image/palette.h"
#include "io/image/paper.h"

#include <glib/gi18n.h>

#define DARK_BELOW 128
#define LEAST_FLOOR 0.05
#define SOME_SHADOW 0.1 /* as much may be the blur round a fine maze's walls */
#define MUCH_SHADOW 0.3
#define MAX_PATCHES 100000
#define SPECK_RATIO                                                                                \
  6 /* a patch this many times smaller than the largest of its role is a speck                     \
     */
#define NEAR_COLOUR (100 * 100)

typedef struct {
  WaylayPixels *picture;
  WaylayImport *import;
  const WaylayImportOptions *options; /* the import's, or its best guess */
  WaylaySurvey *survey;
  gsize n_light;
  guint8 coloured_rows[WAYLAY_MAX_IMAGE_SIDE]; /* whether each may have a strong colour */
} Sorter;

static int
threshold_of(const WaylayImportOptions *options)
{
  return options->threshold >= 0 ? options->threshold : WAYLAY_DEFAULT_THRESHOLD;
}

/* Leaves each pixel's level in @levels, and returns the greatest chroma. It is written for bytes,
 * so that the compiler can take many opaque pixels at once. */
static int
measure_row(const WaylayPixels *picture, int y, guint8 *restrict levels)
{
  const guint8 *restrict pixel = picture->pixels + (gsize)y * picture->stride;
  const int width = picture->width;
  guint8 chroma = 0;

  for (int x = 0; picture->channels == 4 && x < width; x++) {
    const WaylayRgb colour = waylay_pixels_colour(picture, x, y);

    levels[x] = (guint8)waylay_rgb_level(colour);
    chroma = (guint8)MAX(chroma, waylay_rgb_chroma(colour));
  }
  for (int x = 0; picture->channels == 3 && x < width; x++, pixel += 3) {
    const guint8 most = MAX(MAX(pixel[0], pixel[1]), pixel[2]);

    levels[x] = MIN(MIN(pixel[0], pixel[1]), pixel[2]);
    chroma = MAX(chroma, (guint8)(most - levels[x]));
  }
  return chroma;
}

static void
sort_by_threshold(Sorter *sorter)
{
  const int width = sorter->picture->width;
  const gboolean invert = sorter->options->invert == TRUE;
  const guint8 threshold = (guint8)threshold_of(sorter->options);
  const guint8 wall = waylay_sort_of_role(WAYLAY_ROLE_WALL);
  const guint8 light = invert ? wall | WAYLAY_PIXEL_SOLID : WAYLAY_ROLE_FLOOR;
  const guint8 grey = invert ? WAYLAY_ROLE_FLOOR : wall;
  const guint8 dark = invert ? WAYLAY_ROLE_FLOOR : wall | WAYLAY_PIXEL_SOLID;

  for (int y = 0; y < sorter->picture->height; y++) {
    guint8 *sorts = waylay_pixels_sorts(sorter->picture, y);
    guint n_light = 0;

    sorter->coloured_rows[y] = measure_row(sorter->picture, y, sorts) >= WAYLAY_STRONG_CHROMA;
    for (int x = 0; x < width; x++) {
      const guint8 below = sorts[x] < DARK_BELOW ? dark : grey;

      n_light += sorts[x] >= threshold;
      sorts[x] = sorts[x] >= threshold ? light : below;
    }
    sorter->n_light += n_light;
  }
}

static void
sort_by_brightness(Sorter *sorter)
{
  memset(sorter->coloured_rows, TRUE, sizeof sorter->coloured_rows);
  if (sorter->options->threshold == WAYLAY_THRESHOLD_AUTO)
    waylay_paper_sort(sorter->picture, sorter->options->invert == TRUE);
  else
    sort_by_threshold(sorter);
  *sorter->survey = waylay_survey(sorter->picture);
}

static int
middle_level(const WaylaySurvey *survey)
{
  return (survey->darkest + survey->lightest + 1) / 2;
}

char *
waylay_threshold_explain(const WaylayImportOptions *options, const WaylaySurvey *survey)
{
  const int middle = middle_level(survey);
  g_autofree char *advice = survey->darkest < survey->lightest && middle != threshold_of(options)
                                ? g_strdup_printf(_("Try a threshold of %d."), middle)
                                : NULL;
  g_autofree char *rule = g_strdup_printf(
      options->invert == TRUE
          ? _("A pixel is floor when its red, green or blue is below %d of 255 (the threshold).")
          : _("A pixel is floor when its red, green and blue are all at least %d of 255 (the "
              "threshold), as in white or light grey."),
      threshold_of(options));

  return g_strjoin(" ", rule, advice, NULL);
}

/* The darker colours are the walls. */
static void
guess_colours(const WaylaySurvey *survey, WaylaySymbols *roles)
{
  int darkest = WAYLAY_WHITE;
  int lightest = 0;

  for (guint i = 0; i < survey->n_colours; i++) {
    darkest = MIN(darkest, waylay_rgb_luma(survey->colours[i].colour));
    lightest = MAX(lightest, waylay_rgb_luma(survey->colours[i].colour));
  }
  for (guint i = 0; i < survey->n_colours; i++) {
    const WaylayRgb colour = survey->colours[i].colour;
    g_autofree char *name = waylay_rgb_format(colour);

    waylay_symbols_set(roles, name,
                       2 * waylay_rgb_luma(colour) < darkest + lightest ? WAYLAY_ROLE_WALL
                                                                        : WAYLAY_ROLE_FLOOR);
  }
}

static void
ask(const Sorter *sorter)
{
  WaylayImport *import = sorter->import;
  WaylayImportOptions *guess = import->loaded->guess;
  g_autoptr(WaylaySymbols) colours = waylay_symbols_new();
  g_autoptr(GString) flags = g_string_new(NULL);
  g_autofree char *rule = waylay_threshold_explain(sorter->options, sorter->survey);
  g_autofree char *threshold = g_strdup_printf("--threshold %d", middle_level(sorter->survey));

  guess_colours(sorter->survey, colours);
  for (guint i = 0; i < waylay_symbols_count(colours); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(colours, i);
    g_autofree char *flag = waylay_role_flag(symbol->name, symbol->role);

    g_string_append_printf(flags, " %s", flag);
  }
  waylay_import_ask(import, sorter->n_light == 0
                                ? _("The image has no floor that is light.")
                                : _("The image has almost no floor that is light."));
  waylay_import_advise(import, "--threshold auto", _("for a scan or a photo"));
  waylay_import_advise(import, flags->str + 1, _("or with other roles"));
  waylay_import_advise(import, threshold, rule);
  if (sorter->survey->paper > 0.5)
    guess->threshold = WAYLAY_THRESHOLD_AUTO;
  else
    guess_colours(sorter->survey, guess->roles);
}

/* Where the user has said nothing, little light floor is either a thin network or a misreading. */
static gboolean
is_in_doubt(const Sorter *sorter)
{
  const double light = (double)sorter->n_light / (double)waylay_pixels_count(sorter->picture);
  GPtrArray *notices = sorter->import->loaded->notices;

  if (sorter->n_light == 0 || (light < LEAST_FLOOR && 2 * sorter->survey->black <= 1 - light))
    return TRUE;
  if (light < LEAST_FLOOR)
    waylay_notices_add(notices, _("The image is nearly all black, which was read as wall. If the "
                                  "light lines are the walls, invert it (--invert)."));
  else if (sorter->survey->shaded > (sorter->survey->mottled ? SOME_SHADOW : MUCH_SHADOW))
    waylay_notices_add(notices, _("Much of the image is grey of many shades, which was read as "
                                  "wall. For a scan or a photo, use --threshold auto."));
  return FALSE;
}

static gboolean
is_claimed(const GArray *swatches, WaylayRgb colour, int within)
{
  const WaylaySwatch *nearest = waylay_swatches_find_nearest(swatches, colour);

  return nearest != NULL && waylay_rgb_distance(nearest->colour, colour) <= within;
}

static void
meet_colour(const Sorter *sorter, WaylayRgb colour, gsize count, WaylayRole role)
{
  g_autofree char *name = waylay_rgb_format(colour);

  waylay_import_meet(sorter->import, name, count, role);
}

static void
list_main_colours(const Sorter *sorter, const GArray *swatches, const WaylayMarks *marks,
                  gboolean complete)
{
  for (guint i = 0; i < sorter->survey->n_colours; i++) {
    const WaylayMainColour *main = &sorter->survey->colours[i];
    gboolean listed = is_claimed(swatches, main->colour, WAYLAY_SAME_COLOUR);

    for (guint dot = 0; dot < marks->n_dots; dot++)
      listed |= waylay_rgb_distance(marks->dots[dot].colour, main->colour) <= WAYLAY_SAME_COLOUR;
    if (!listed)
      meet_colour(sorter, main->colour, main->count,
                  complete ? waylay_swatches_find_nearest(swatches, main->colour)->role
                           : main->role);
  }
}

/* A mark whose colour the user has given a role leaves the other mark the role that is still free.
 */
static void
use_marks(const Sorter *sorter, WaylayMarks *marks, const GArray *swatches, GArray *pieces)
{
  guint n_unused = 0;

  for (guint i = 0; i < marks->n_dots; i++) {
    WaylayPatch *dot = &marks->dots[i];
    WaylayRole role = i == 0 ? WAYLAY_ROLE_HERO : WAYLAY_ROLE_TARGET;

    if (is_claimed(swatches, dot->colour, NEAR_COLOUR))
      continue;
    if (waylay_swatches_have_role(swatches, role))
      role = role == WAYLAY_ROLE_HERO ? WAYLAY_ROLE_TARGET : WAYLAY_ROLE_HERO;
    if (marks->found && !waylay_swatches_have_role(swatches, role)) {
      dot->role = role;
      g_array_append_val(pieces, *dot);
      if (sorter->options->invert != TRUE)
        waylay_mark_erase(sorter->picture, dot);
    }
    n_unused += dot->role == WAYLAY_ROLE_WALL;
    meet_colour(sorter, dot->colour, dot->count, dot->role);
  }
  if (pieces->len == 2)
    waylay_notices_add(
        sorter->import->loaded->notices,
        _("The mark in #%06x was read as the hero, and that in #%06x as the target."),
        marks->dots[0].colour, marks->dots[1].colour);
  else if (n_unused > 0 && sorter->survey->black > 0)
    waylay_notices_add(
        sorter->import->loaded->notices,
        _("Patches of colour were read as wall. To make one a piece, give its colour "
          "a role, as in --role '#%06x=hero'."),
        marks->dots[0].colour);
}

static void
add_rival(GArray *swatches, guint n_given, WaylayRgb colour)
{
  const WaylaySwatch rival = {.colour = colour, .role = WAYLAY_NO_ROLE};
  const int within =
      waylay_rgb_chroma(colour) >= WAYLAY_STRONG_CHROMA ? NEAR_COLOUR : WAYLAY_SAME_COLOUR;

  for (guint i = 0; i < n_given; i++)
    if (waylay_rgb_distance(g_array_index(swatches, WaylaySwatch, i).colour, colour) <= within)
      return;
  g_array_append_val(swatches, rival);
}

/* Until both wall and floor have colours, the picture's other colours stay as they were sorted. */
static void
add_rivals(const Sorter *sorter, GArray *swatches, const WaylayMarks *marks)
{
  const guint n_given = swatches->len;

  add_rival(swatches, n_given, 0x000000);
  add_rival(swatches, n_given, 0xFFFFFF);
  for (guint i = 0; i < sorter->survey->n_colours; i++)
    add_rival(swatches, n_given, sorter->survey->colours[i].colour);
  for (guint i = 0; i < marks->n_dots; i++)
    add_rival(swatches, n_given, marks->dots[i].colour);
}

static gboolean
gather_pieces(const Sorter *sorter, GArray *pieces, GError **error)
{
  g_autoptr(GArray) patches = waylay_patches_gather(sorter->picture, FALSE, MAX_PATCHES);
  const WaylayPatch *all = (const WaylayPatch *)patches->data;
  gsize largest[WAYLAY_N_ROLES] = {0};

  if (patches->len > MAX_PATCHES)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                       _("the colours given to pieces are scattered all over the image"));
  for (guint i = 0; i < patches->len; i++)
    largest[all[i].role] = MAX(largest[all[i].role], all[i].count);
  for (guint i = 0; i < patches->len; i++)
    if (all[i].count * SPECK_RATIO >= largest[all[i].role])
      g_array_append_val(pieces, all[i]);
  return TRUE;
}

/* Finishes the sorting that the threshold began. */
static GArray *
sort_by_colours(const Sorter *sorter, GArray *swatches, gboolean complete, GError **error)
{
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(WaylayPatch));
  const guint n_given = swatches->len;
  WaylayMarks marks = {0};

  if (!complete && sorter->options->threshold < 0)
    marks = waylay_marks_find(sorter->picture, sorter->coloured_rows);
  list_main_colours(sorter, swatches, &marks, complete);
  use_marks(sorter, &marks, swatches, pieces);
  if (n_given == 0)
    return g_steal_pointer(&pieces);

  if (!complete)
    add_rivals(sorter, swatches, &marks);
  waylay_swatches_apply(swatches, sorter->picture);
  for (guint i = 0; i < n_given; i++) {
    const WaylaySwatch *swatch = &g_array_index(swatches, WaylaySwatch, i);

    meet_colour(sorter, swatch->colour, swatch->count, swatch->role);
  }
  return gather_pieces(sorter, pieces, error) ? g_steal_pointer(&pieces) : NULL;
}

static gboolean
gives_ground_to_walk_on(const GArray *swatches)
{
  for (WaylayRole role = WAYLAY_ROLE_FLOOR; role <= WAYLAY_ROLE_COVER; role++)
    if (waylay_swatches_have_role(swatches, role))
      return TRUE;
  return FALSE;
}

GArray *
waylay_pixels_sort(WaylayPixels *picture, WaylayImport *import, WaylaySurvey *survey,
                   GError **error)
{
  const WaylayImportOptions *options = import->options;
  g_autoptr(WaylayImportOptions) guessed = NULL;
  g_autoptr(GArray) swatches = waylay_swatches_from_roles(options->roles);
  Sorter sorter = {.picture = picture, .import = import, .options = options, .survey = survey};
  gboolean complete;

  sort_by_brightness(&sorter);
  if (options->threshold == WAYLAY_UNSET && options->invert != TRUE &&
      !gives_ground_to_walk_on(swatches) && is_in_doubt(&sorter)) {
    ask(&sorter);
    sorter.options = guessed = waylay_import_options_copy(options);
    waylay_import_options_fill_in(guessed, import->loaded->guess);
    g_array_unref(swatches);
    swatches = waylay_swatches_from_roles(guessed->roles);
    if (guessed->threshold == WAYLAY_THRESHOLD_AUTO)
      sort_by_brightness(&sorter);
  }
  complete = waylay_swatches_have_role(swatches, WAYLAY_ROLE_WALL) &&
             waylay_swatches_have_role(swatches, WAYLAY_ROLE_FLOOR);
  if (complete) {
    import->idle = WAYLAY_OPTION_THRESHOLD | WAYLAY_OPTION_INVERT;
    survey->mottled = FALSE;
  }
  return sort_by_colours(&sorter, swatches, complete, error);
}
