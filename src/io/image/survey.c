#include "io/image/survey.h"

#define MAX_SAMPLED_ROWS 128 /* of the greatest width; more of a narrower picture */
#define N_BINS 4096          /* four bits of each channel */
#define LEAST_SHARE 0.005
#define BLACK_BELOW 64
#define BLACK_CHROMA 16
#define PAPER_FROM 96
#define SOFT_STEP 16

typedef struct {
  gsize count;
  gsize blocked;
  gsize sums[3];
  WaylayRgb favourite; /* by Boyer and Moore's vote: the colour of the majority, if there is one */
  gsize lead;
} Bin;

typedef struct {
  Bin bins[N_BINS];
  gsize n_pixels;
  gsize black;
  gsize paper;
  gsize blurred;
  gsize edges; /* between a blocked pixel and a free one */
  gsize soft_edges;
  gsize shades[WAYLAY_WHITE + 1]; /* of blocked paper, by level */
  int darkest;
  int lightest;
} Tally;

static void
add_to_bin(Tally *tally, WaylayRgb colour, gboolean blocked)
{
  Bin *bin = &tally->bins[(colour >> 12 & 0xF00) | (colour >> 8 & 0xF0) | (colour >> 4 & 0xF)];

  bin->count++;
  bin->blocked += blocked;
  for (int channel = 0; channel < 3; channel++)
    bin->sums[channel] += (gsize)waylay_rgb_channel(colour, channel);
  if (bin->lead == 0)
    bin->favourite = colour;
  bin->lead = bin->favourite == colour ? bin->lead + 1 : bin->lead - 1;
}

static void
tally_row(Tally *tally, const WaylayPixels *picture, int y)
{
  const guint8 *sorts = waylay_pixels_sorts(picture, y);
  int before = 0;

  for (int x = 0; x < picture->width; x++) {
    const WaylayRgb colour = waylay_pixels_colour(picture, x, y);
    const int level = waylay_rgb_level(colour);
    const int chroma = waylay_rgb_chroma(colour);
    const gboolean blocked = (sorts[x] & WAYLAY_PIXEL_BLOCKED) != 0;
    const gboolean paper = level >= PAPER_FROM && chroma < WAYLAY_STRONG_CHROMA;

    add_to_bin(tally, colour, blocked);
    tally->black += level + chroma < BLACK_BELOW && chroma < BLACK_CHROMA;
    tally->paper += paper;
    tally->shades[level] += paper && blocked;
    tally->blurred += chroma == 0 && level >= BLACK_BELOW && level <= WAYLAY_WHITE - BLACK_BELOW;
    tally->darkest = MIN(tally->darkest, level);
    tally->lightest = MAX(tally->lightest, level);
    if (x > 0 && ((sorts[x] ^ sorts[x - 1]) & WAYLAY_PIXEL_BLOCKED)) {
      tally->edges++;
      tally->soft_edges += ABS(level - before) < SOFT_STEP;
    }
    before = level;
  }
  tally->n_pixels += (gsize)picture->width;
}

/* A flat colour exactly, whatever blur it shares the bin with; or else the mean. */
static WaylayRgb
colour_of(const Bin *bin)
{
  if (4 * bin->lead > bin->count)
    return bin->favourite;
  return waylay_rgb((guint)(bin->sums[0] / bin->count), (guint)(bin->sums[1] / bin->count),
                    (guint)(bin->sums[2] / bin->count));
}

static int
compare_bins(gconstpointer a, gconstpointer b)
{
  const Bin *first = a;
  const Bin *second = b;

  if (first->count != second->count)
    return first->count > second->count ? -1 : 1;
  return (int)first->favourite - (int)second->favourite;
}

/* The position of the nearest, and in @distance how far it is. */
static guint
find_nearest(const WaylaySurvey *survey, WaylayRgb colour, int *distance)
{
  guint nearest = 0;

  *distance = G_MAXINT;
  for (guint i = 0; i < survey->n_colours; i++) {
    if (waylay_rgb_distance(survey->colours[i].colour, colour) < *distance) {
      *distance = waylay_rgb_distance(survey->colours[i].colour, colour);
      nearest = i;
    }
  }
  return nearest;
}

static void
find_main_colours(Tally *tally, WaylaySurvey *survey, gsize n_pixels)
{
  gsize blocked[WAYLAY_MAX_MAIN_COLOURS] = {0};

  qsort(tally->bins, N_BINS, sizeof(Bin), compare_bins);
  for (const Bin *bin = tally->bins; bin < tally->bins + N_BINS && bin->count > 0; bin++) {
    int distance;
    guint nearest = find_nearest(survey, colour_of(bin), &distance);
    const gboolean common = (double)bin->count >= LEAST_SHARE * (double)tally->n_pixels;

    if (distance > WAYLAY_SAME_COLOUR && survey->n_colours < WAYLAY_MAX_MAIN_COLOURS &&
        (common || survey->n_colours < 2)) {
      nearest = survey->n_colours++;
      survey->colours[nearest].colour = colour_of(bin);
    }
    survey->colours[nearest].count += bin->count;
    blocked[nearest] += bin->blocked;
  }
  for (guint i = 0; i < survey->n_colours; i++) {
    WaylayMainColour *main = &survey->colours[i];

    main->role = 2 * blocked[i] > main->count ? WAYLAY_ROLE_WALL : WAYLAY_ROLE_FLOOR;
    main->count = (gsize)((guint64)main->count * n_pixels / tally->n_pixels);
  }
}

/* A flat grey is drawn on purpose, but grey of many shades is shadow. */
static gsize
count_shaded(const Tally *tally)
{
  gsize total = 0;
  gsize flat = 0;

  for (int level = 1; level < WAYLAY_WHITE; level++) {
    total += tally->shades[level];
    flat = MAX(flat, tally->shades[level - 1] + tally->shades[level] + tally->shades[level + 1]);
  }
  return total - MIN(flat, total);
}

WaylaySurvey
waylay_survey(const WaylayPixels *picture)
{
  const int n_rows = (int)MIN((gsize)picture->height,
                              (gsize)MAX_SAMPLED_ROWS * WAYLAY_MAX_SIDE / (gsize)picture->width);
  g_autofree Tally *tally = g_new0(Tally, 1);
  WaylaySurvey survey = {0};

  tally->darkest = WAYLAY_WHITE;
  /* Each row strays within its band by the golden ratio, so as not to keep step with a maze. */
  for (int row = 0; row < n_rows; row++)
    tally_row(
        tally, picture,
        (int)(((gint64)row * 1000 + (gint64)row * 618 % 1000) * picture->height / n_rows / 1000));

  find_main_colours(tally, &survey, waylay_pixels_count(picture));
  survey.black = (double)tally->black / (double)tally->n_pixels;
  survey.paper = (double)tally->paper / (double)tally->n_pixels;
  survey.shaded = (double)count_shaded(tally) / (double)tally->n_pixels;
  survey.blurred = (double)tally->blurred / (double)tally->n_pixels;
  survey.mottled = 2 * tally->soft_edges > tally->edges;
  survey.darkest = tally->darkest;
  survey.lightest = tally->lightest;
  return survey;
}
