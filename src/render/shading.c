#include "render/shading.h"

#include "solve/race.h"

/* Of 256: how much of the ground's own colour lies over a backdrop. */
#define FLOOR_VEIL 56
#define OTHER_VEIL 104

WaylayColour
waylay_ground_colour(const WaylayPalette *palette, guint8 ground)
{
  switch (ground) {
  case WAYLAY_WALL:
    return palette->wall;
  case WAYLAY_FLOOR:
    return palette->floor;
  case WAYLAY_COVER:
    return palette->cover;
  case WAYLAY_WATER:
    return palette->water;
  default:
    return waylay_colour_mix(palette->floor, palette->slowest,
                             256U * ground / WAYLAY_MAX_GROUND_COST);
  }
}

static inline WaylayColour
cover_with(WaylayColour base, WaylayColour tint, guint amount)
{
  return waylay_colour_mix(base, tint | WAYLAY_OPAQUE, amount);
}

WaylayColour
waylay_tint_colour(const WaylayPalette *palette, WaylayColour base, WaylayTint tint,
                   WaylayCell cell)
{
  switch (tint) {
  case WAYLAY_TINT_HERO_FIRST:
  case WAYLAY_TINT_SAFE:
    return cover_with(base, palette->hero, 48);
  case WAYLAY_TINT_ENEMY_FIRST:
    return cover_with(base, palette->enemy, (cell.x + cell.y) % 4 == 0 ? 80 : 48);
  case WAYLAY_TINT_TIE:
    return cover_with(base, palette->ink, 80);
  case WAYLAY_TINT_AMBUSH:
    return cover_with(base, palette->alarm, 176);
  case WAYLAY_TINT_UNSETTLED:
    return cover_with(base, palette->ink, (cell.x + cell.y) % 2 == 0 ? 44 : 20);
  case WAYLAY_TINT_CONE:
    return cover_with(base, palette->cone, 104);
  case WAYLAY_TINT_DIM_CONE:
    return cover_with(base, palette->cone, 28);
  case WAYLAY_TINT_OPEN:
    return cover_with(base, palette->open, 176);
  case WAYLAY_TINT_CLOSED:
    return cover_with(base, palette->closed, 72);
  default:
    return base;
  }
}

WaylayColour
waylay_shade_colour(const WaylayPalette *palette, WaylayColour base, WaylayOverlay overlay,
                    guint8 shade)
{
  const WaylayColour tint = overlay == WAYLAY_OVERLAY_WATCHED
                                ? waylay_colour_mix(palette->cone, palette->alarm, shade)
                                : palette->alarm;

  if (shade == 0)
    return base;
  return cover_with(base, tint,
                    overlay == WAYLAY_OVERLAY_WATCHED ? 64 + shade / 2U : 16 + shade * 3U / 4);
}

static WaylayTint
tint_of_cone(const WaylayShader *shader, WaylayCell cell)
{
  if (!shader->dims_some)
    return WAYLAY_TINT_CONE;
  for (guint i = 0; i < shader->n_lit; i++)
    if (waylay_sight_sees(shader->overlays->rules->sight, shader->lit[i], cell))
      return WAYLAY_TINT_CONE;
  return WAYLAY_TINT_DIM_CONE;
}

/* With no overlay. */
static WaylayColour
tint_by_cones(const WaylayShader *shader, WaylayColour colour, WaylayCell cell, WaylayIndex index)
{
  const guint8 *safe = shader->scene->findings.safe;
  const guint8 *viewed = shader->overlays != NULL ? shader->overlays->viewed : NULL;

  if (safe != NULL && safe[index])
    colour = waylay_tint_colour(shader->palette, colour, WAYLAY_TINT_SAFE, cell);
  if (viewed != NULL && viewed[index])
    colour = waylay_tint_colour(shader->palette, colour, tint_of_cone(shader, cell), cell);
  return colour;
}

WaylayColour
waylay_shader_tint(const WaylayShader *shader, WaylayCell cell, WaylayIndex index)
{
  static const WaylayTint claims[] = {[WAYLAY_CLAIM_HERO] = WAYLAY_TINT_HERO_FIRST,
                                      [WAYLAY_CLAIM_ENEMY] = WAYLAY_TINT_ENEMY_FIRST,
                                      [WAYLAY_CLAIM_TIE] = WAYLAY_TINT_TIE};
  static const WaylayTint ambushes[] = {[WAYLAY_AMBUSH_PENDING] = WAYLAY_TINT_UNSETTLED,
                                        [WAYLAY_AMBUSH_YES] = WAYLAY_TINT_AMBUSH,
                                        [WAYLAY_AMBUSH_UNKNOWN] = WAYLAY_TINT_UNSETTLED};
  const WaylayScene *scene = shader->scene;
  const guint8 ground = shader->grid->ground[index];
  const WaylayColour *by_mark = shader->grounds[ground];
  const WaylayColour base = by_mark[WAYLAY_MARK_UNSEEN];

  /* Nobody can be on water, so nothing is said of it. */
  if (!waylay_ground_is_free(ground))
    return base;
  if (scene->search.trace != NULL)
    return by_mark[waylay_search_view_get_mark(&scene->search, shader->grid, cell)];

  switch (shader->overlay) {
  case WAYLAY_OVERLAY_TERRITORY:
    return waylay_tint_colour(shader->palette, base, claims[shader->overlays->shades[index]], cell);
  case WAYLAY_OVERLAY_AMBUSH:
    return waylay_tint_colour(shader->palette, base,
                              ambushes[waylay_ambush_get(scene->ambush, cell)], cell);
  case WAYLAY_OVERLAY_DANGER:
  case WAYLAY_OVERLAY_WATCHED:
    return waylay_shade_colour(shader->palette, base, shader->overlay,
                               shader->overlays->shades[index]);
  default:
    return tint_by_cones(shader, base, cell, index);
  }
}

static void
mix_grounds(WaylayShader *shader)
{
  const WaylayPalette *palette = shader->palette;

  for (int ground = 0; ground < WAYLAY_N_GROUNDS; ground++) {
    const guint veil = ground == WAYLAY_FLOOR ? FLOOR_VEIL : OTHER_VEIL;
    const WaylayColour base = cover_with(0, waylay_ground_colour(palette, (guint8)ground),
                                         shader->backdrop != NULL ? veil : 256);
    WaylayColour *by_mark = shader->grounds[ground];

    by_mark[WAYLAY_MARK_UNSEEN] = base;
    by_mark[WAYLAY_MARK_OPEN] =
        waylay_tint_colour(palette, base, WAYLAY_TINT_OPEN, (WaylayCell){0});
    by_mark[WAYLAY_MARK_CLOSED] =
        waylay_tint_colour(palette, base, WAYLAY_TINT_CLOSED, (WaylayCell){0});
  }
}

static void
find_lit_eyes(WaylayShader *shader)
{
  const WaylayLevel *level = shader->overlays->rules->level;

  for (guint i = 0; i < level->n_enemies; i++) {
    if (waylay_scene_dims(shader->scene, level->enemies[i].id))
      shader->dims_some = TRUE;
    else if (waylay_entity_has_trait(&level->enemies[i], WAYLAY_TRAIT_SEES))
      shader->lit[shader->n_lit++] = &shader->overlays->eyes[i];
  }
}

void
waylay_shader_init(WaylayShader *shader, const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;

  *shader = (WaylayShader){
      .scene = scene,
      .grid = scene->level->grid,
      .palette = canvas->palette,
      .overlays = waylay_scene_get_overlays(scene),
      .backdrop = waylay_scene_get_backdrop(scene),
      .overlay = waylay_scene_get_overlay(scene),
  };
  shader->plain = shader->overlay == WAYLAY_OVERLAY_NONE && scene->search.trace == NULL &&
                  scene->findings.safe == NULL &&
                  (shader->overlays == NULL || shader->overlays->viewed == NULL);
  mix_grounds(shader);
  if (shader->overlays != NULL)
    find_lit_eyes(shader);
}
