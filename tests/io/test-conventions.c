/* From the layers and objects of a level editor to a level: names, shapes, routes and locks. */
#include "core/error.h"
#include "io/editor-files.h"
#include "io/editors/words.h"

#define SMALL "width='3' height='2'"
#define ROOM "width='5' height='4'"
#define CORNER LAYER("Walls", "1,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0")
#define IN_ROOM(objects) TMX(ROOM, CORNER OBJECTS(objects))
#define SHAPES(objects) TMX(ROOM, "<objectgroup name='Collisions'>" objects "</objectgroup>")
#define TILE(id, properties) "<tile id='" id "'>" PROPERTIES(properties) "</tile>"
#define AT(attributes, x, y, body)                                                                 \
  "<object " attributes " x='" #x "5' y='" #y "5'>" body "</object>"

static void
test_words(void)
{
  static const char *const cases[][2] = {
      {"Spawn Point", "hero"},
      {"spawn_points", "hero"},
      {"PlayerStart", "hero"},
      {"HEROES", "hero"},
      {"player 2 start", "hero"},
      {"walls", "wall"},
      {"Collision-1", "wall"},
      {"isSolid", "wall"},
      {"Obstacles", "wall"},
      {"Bushes", "cover"},
      {"finish line", "target"},
      {"Sentries", "guard"},
      {"NPCGuard", "guard"},
      {"Guard Patrol", "guard"},
      {"enemyPatrol", "patrol"},
      {"Enemy Start", "chaser"},
      {"Enemies", "chaser"},
      {"KeyA", "key"},
      {"Door Key", "key"},
      {"Key Door", "door"},
      {"Exit Door", "target"},
      {"treasure_chest", "loot"},
      {"出口exit", "target"},
      {"Go to Player's house", NULL},
      {"spawn", NULL},
      {"Monkey", NULL},
      {"Wallpaper", NULL},
      {"Starting Point", NULL},
      {"NoCollision", NULL},
      {"12", NULL},
      {"", NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const WaylayRole role = waylay_words_read(cases[i][0], FALSE).role;

    g_test_message("%s", cases[i][0]);
    g_assert_cmpstr(role != WAYLAY_NO_ROLE ? waylay_role_name(role) : NULL, ==, cases[i][1]);
  }
}

static void
test_layers_give_only_ground(void)
{
  assert_reads("a.tmx",
               TMX(SMALL, LAYER("Player Collision", "1,0,0, 0,0,0") LAYER(
                              "Above Player", "0,0,1, 0,0,0") LAYER("Bushes", "1,1,0, 0,0,0")),
               NULL, "#*./...", "");
}

static void
test_properties_of_tiles(void)
{
  assert_reads(
      "a.tmx",
      TMX(ROOM, "<tileset firstgid='1'>" TILE("0", PROPERTY("wall", "yes") PROPERTY("cover", "1"))
                    TILE("1", TYPED("wall", "bool", "false")) TILE("2", PROPERTY("wall", "0.0"))
                        TILE("3", PROPERTY("wall", ""))
                            TILE("4", PROPERTY("patrol", "Left")) "</tileset>" LAYER(
                                "World", "1,2,3,4,5, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0")
                                OBJECTS(AT("", 2, 2, PROPERTIES(PROPERTY("wall", "true"))))),
      NULL, "#..../...../...../.....", "patrol 4,0 heading=west");
}

static void
test_given_roles(void)
{
  static const char map[] =
      TMX(SMALL,
          "<tileset firstgid='1'>" TILE("0", PROPERTY("solid", "1"))
              TILE("8", PROPERTY("rare", "1")) "<tile "
                                               "id='2'><objectgroup><object/></objectgroup></"
                                               "tile></tileset>" LAYER("Low", "1,2,3, 0,0,0")
                                                   LAYER("High", "0,4,0, 1,0,0")
                                                       OBJECTS(AT("type='npc' name='Rex'", 1, 1, "")
                                                                   AT("type='enemy'", 2, 1, "")));

  assert_reads("a.tmx", map, "layer:high=ignore;property:rare=wall", "#../...", "chaser 2,1");
  assert_reads("a.tmx", map, "tile:1=water;property:hitbox=wall", "~.#/~..", "chaser 2,1");
  assert_reads("a.tmx", map, "layer:Low=water;layer:High=floor", "~.~/...", "chaser 2,1");
  assert_reads("a.tmx", map, "object:npc=loot;object:Rex=guard;object:enemy=5", "#../#.5",
               "guard 1,1");
  assert_reads("a.tmx", map, "tile:2=loot;object:enemy=ignore", "#../#..", "loot 1,0");
}

static void
test_pieces_stand_on_floor(void)
{
  g_autoptr(WaylayLoaded) loaded =
      editor_load("a.tmx",
                  TMX(SMALL, LAYER("Walls", "1,1,1, 0,0,0") LAYER("Cover", "0,0,0, 0,0,1") OBJECTS(
                                 "<object name='Player' x='0' y='0' width='30' height='10'/>" AT(
                                     "name='Player 2'", 0, 0, "") AT("name='Goal'", 2, 1, "")
                                     AT("name='Ghost'", 7, 0, "") AT("name='Lamp'", 0, 1, ""))),
                  NULL);

  assert_grid(waylay_loaded_get_grid(loaded), "#.#/..*");
  assert_pieces(loaded, "hero 1,0; target 2,1");
  assert_notice(loaded, "made floor, at (1, 0)");
  assert_notice(loaded, "Of 2 heroes");
  assert_notice(loaded, "off the map and was left out, at (7, 0)");
  assert_notice(loaded, "Left out: object:Lamp.");
}

static void
test_shapes(void)
{
  static const char *const cases[][2] = {
      {SHAPES("<object x='6' y='4' width='30' height='20'/>"), ".###./.###./...../....."},
      {SHAPES("<object x='-90' y='18' width='900' height='1'/>"), "...../#####/...../....."},
      {SHAPES("<object x='19' y='0' width='2' height='20'/>"), "..#../..#../...../....."},
      {SHAPES("<object x='21' y='21' width='2' height='2'/>"), "...../...../..#../....."},
      {SHAPES("<object width='50' height='40'><ellipse/></object>"), ".###./#####/#####/.###."},
      {SHAPES("<object width='50' height='40'><capsule/></object>"), ".###./#####/#####/.###."},
      {SHAPES("<object><polygon points='0,0 42,0 0,42'/></object>"), "####./###../##.../#...."},
      {SHAPES("<object><polyline points='0,12 32,12 32,40'/></object>"), "...../####./...#./...#."},
      {SHAPES("<object><polygon points='0,1 42,1 42,40 41,40 41,2 0,2'/></object>"),
       "#####/....#/....#/....#"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_reads("a.tmx", cases[i][0], NULL, cases[i][1], NULL);
}

static void
test_routes(void)
{
  static const char *const cases[][2] = {
      {IN_ROOM(AT("type='monster'", 1, 1, "<polyline points='0,0 20,0 20,20'/>")),
       "patrol 1,1 route=1,1;3,1;3,3;3,1"},
      {IN_ROOM(AT("type='guard'", 1, 1,
                  PROPERTIES(PROPERTY("pause", "2")) "<polygon points='10,0 20,0 20,20'/>")),
       "guard 2,1 route=2,1,2;3,1,2;3,3,2"},
      {IN_ROOM(AT("type='enemy'", 4, 0, PROPERTIES(PROPERTY("route", "Patrol 1")))
                   AT("name='patrol 1'", 1, 1,
                      PROPERTIES(PROPERTY("pause", "1,4")) "<polyline points='0,0 20,0'/>")),
       "patrol 4,0 route=1,1,1;3,1,4"},
      {IN_ROOM(AT("id='7' type='camera'", 2, 2, PROPERTIES(TYPED("route", "object", "7")))),
       "guard 2,2 route=2,2"},
      {IN_ROOM(AT("type='enemy'", 2, 2, PROPERTIES(TYPED("route", "object", "0")))), "chaser 2,2"},
      {IN_ROOM(AT("type='guard'", 2, 2, PROPERTIES(PROPERTY("route", "2,2,3,south;4,2")))),
       "guard 2,2 route=2,2,3,south;4,2"},
      {IN_ROOM(AT("type='patrol'", 2, 1, "<polyline points='0,0 900,0'/>")),
       "patrol 2,1 route=2,1;4,1"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_reads("a.tmx", cases[i][0], NULL, NULL, cases[i][1]);
  assert_editor_refused(
      "a.tmx", IN_ROOM(AT("id='3' type='guard'", 2, 2, PROPERTIES(PROPERTY("route", "lost")))),
      "object 3: route: no object is known as “lost”");
}

static void
test_settings(void)
{
  static const char odd[] =
      IN_ROOM(AT("id='4' type='guard'", 1, 1, PROPERTIES(PROPERTY("pace", "0.5")))
                  AT("type='chaser'", 2, 2, PROPERTIES(PROPERTY("view", "side"))));
  g_autoptr(WaylayLoaded) loaded = editor_load(
      "a.tmx",
      TMX(ROOM, PROPERTIES(TYPED("Stealth", "bool", "true") PROPERTY("diagonal", "one_corner")
                               PROPERTY("reach", "0"))
                    CORNER OBJECTS(AT("type='hero'", 4, 3, PROPERTIES(PROPERTY("pace", "2"))) AT(
                        "type='guard'", 1, 1,
                        PROPERTIES(PROPERTY("Sight", "5.0") PROPERTY("view", "60")
                                       PROPERTY("pace", "3") PROPERTY("patience", "4")
                                           PROPERTY("heading", "Down") PROPERTY("kind", "orc"))))),
      NULL);
  const WaylayLevel *level = loaded->scenario->level;

  assert_pieces(loaded,
                "hero 4,3 pace=2; guard 1,1 heading=south pace=3 sight=5 view=60 patience=4");
  g_assert_true(level->stealth);
  g_assert_cmpint(level->diagonal, ==, WAYLAY_DIAGONAL_ONE_CORNER);
  g_assert_cmpint(level->reach, ==, 0);

  assert_editor_refused("odd.tmx", odd, "object 4: pace: “0.5” is not a whole number");
  assert_reads("odd.tmx", odd, "property:pace=ignore", NULL, "guard 1,1; chaser 2,2");
}

static void
test_locks(void)
{
  assert_reads(
      "a.tmx",
      IN_ROOM(AT("id='1' type='GoldKey'", 1, 0, "") AT(
          "type='key'", 2, 0,
          PROPERTIES(PROPERTY(
              "lock", "red"))) "<object type='door' x='10' y='14' width='20' "
                               "height='2'>" PROPERTIES(PROPERTY(
                                   "lockedWith", "Red")) "</object>" AT("type='"
                                                                        "door'",
                                                                        0, 2,
                                                                        PROPERTIES(TYPED("lo"
                                                                                         "ck"
                                                                                         "e"
                                                                                         "d",
                                                                                         "bo"
                                                                                         "o"
                                                                                         "l",
                                                                                         "tr"
                                                                                         "u"
                                                                                         "e")))
                                   AT("type='door'", 1, 2, PROPERTIES(TYPED("lock", "object", "1")))
                                       AT("type='door'", 2, 2,
                                          PROPERTIES(TYPED("locked", "bool", "false")))
                                           AT("type='door'", 0, 0, "")),
      NULL, "...../...../...../.....",
      "key 1,0 lock=GoldKey; key 2,0 lock=red; door 1,1 lock=Red; door 2,1 lock=Red; door 0,2; "
      "door 1,2 lock=GoldKey");
}

static void
test_asks_without_walls(void)
{
  static const char map[] =
      TMX(SMALL, LAYER("Grass", "1,1,1, 1,1,1") LAYER("Trees", "2,0,0, 0,2,0"));
  g_autofree char *path = editor_write("a.tmx", map);
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(WaylayLoaded) guess = NULL;
  g_autoptr(GError) error = NULL;

  g_assert_null(waylay_load(path, options, &error));
  g_assert_error(error, WAYLAY_ERROR, WAYLAY_ERROR_AMBIGUOUS);
  assert_holds(error->message, "--role layer:Trees=wall");

  options->guess = TRUE;
  guess = waylay_load(path, options, NULL);
  g_assert_nonnull(guess->question);
  assert_grid(waylay_loaded_get_grid(guess), "#../.#.");
  g_assert_cmpuint(waylay_symbols_find(guess->symbols, "layer:Trees")->count, ==, 2);

  assert_reads("a.tmx", map, "layer:Grass=floor", ".../...", NULL);
  assert_editor_refused("b.tmx", TMX(SMALL, LAYER("All", "7,7,3, 7,3,7")), "--role tile:3=wall");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/conventions/words", test_words);
  g_test_add_func("/conventions/layers-give-only-ground", test_layers_give_only_ground);
  g_test_add_func("/conventions/properties-of-tiles", test_properties_of_tiles);
  g_test_add_func("/conventions/given-roles", test_given_roles);
  g_test_add_func("/conventions/pieces-stand-on-floor", test_pieces_stand_on_floor);
  g_test_add_func("/conventions/shapes", test_shapes);
  g_test_add_func("/conventions/routes", test_routes);
  g_test_add_func("/conventions/settings", test_settings);
  g_test_add_func("/conventions/locks", test_locks);
  g_test_add_func("/conventions/asks-without-walls", test_asks_without_walls);
  return g_test_run();
}
