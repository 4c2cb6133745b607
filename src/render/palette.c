#include "render/palette.h"

static const WaylayPalette standard = {
    .floor = 0xF5F5F5,
    .slowest = 0x8A7448,
    .wall = 0x1E1E1E,
    .cover = 0x7FB77E,
    .water = 0x6FB1E3,
    .ink = 0x1E1E1E,
    .paper = 0xFFFFFF,
    .hero = 0x1DB440,
    .hero_route = 0xE01B24,
    .hero_trail = 0xFF9100,
    .enemy = 0x9526CC,
    .enemy_route = 0x1C5FE0,
    .enemy_trail = 0x74BDF2,
    .target = 0xFFD900,
    .loot = 0x19C3D6,
    .alarm = 0xC4122F,
    .cone = 0xF5C211,
    .open = 0x2EC27E,
    .closed = 0x62A0EA,
};

/* Hues from Okabe and Ito's set for colour-blind readers. The alarm is far darker than the route
 * that it is seen with, and the open list far lighter. */
static void
make_colour_blind_safe(WaylayPalette *palette)
{
  palette->hero = 0x009E73;
  palette->hero_route = 0xD55E00;
  palette->hero_trail = 0x8C8C8C;
  palette->enemy = 0xCC79A7;
  palette->enemy_route = 0x0072B2;
  palette->enemy_trail = 0x56B4E9;
  palette->target = 0xF0E442;
  palette->cover = 0x8FA98F;
  palette->alarm = 0x661155;
  palette->open = 0xF0E442;
  palette->closed = 0x56B4E9;
}

static void
make_dark(WaylayPalette *palette)
{
  palette->floor = 0x23252A;
  palette->slowest = 0x75602F;
  palette->wall = 0x9CA1AB;
  palette->cover = 0x3B6340;
  palette->water = 0x27557F;
  palette->ink = 0xF5F5F5;
  palette->paper = 0x141518;
  palette->hero_route = waylay_colour_mix(palette->hero_route, 0xFFFFFF, 48);
  palette->enemy = waylay_colour_mix(palette->enemy, 0xFFFFFF, 48);
  palette->enemy_route = waylay_colour_mix(palette->enemy_route, 0xFFFFFF, 56);
  palette->alarm = waylay_colour_mix(palette->alarm, 0xFFFFFF, 48);
}

WaylayPalette
waylay_palette_get(gboolean dark, gboolean colour_blind)
{
  WaylayPalette palette = standard;

  if (colour_blind)
    make_colour_blind_safe(&palette);
  if (dark)
    make_dark(&palette);
  /* On a dark map the route is the lighter of it and the open list, and the alarm lighter still. */
  if (dark && colour_blind) {
    palette.hero_route = 0xFF9440;
    palette.open = 0x7A7410;
    palette.alarm = 0xFFD9F2;
  }
  return palette;
}

void
waylay_set_colour(cairo_t *cr, WaylayColour colour, double alpha)
{
  cairo_set_source_rgba(cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                        (colour & 0xFF) / 255.0, alpha);
}
