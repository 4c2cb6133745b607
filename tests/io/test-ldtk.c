/* What LDtk's format can say. */
#include "io/editor-files.h"
#include "io/editors/editors.h"

#define DEFS                                                                                       \
  "'jsonVersion':'1.5.3', 'defs':{'layers':[{'__type':'IntGrid', 'identifier':'Ground', 'uid':1, " \
  "'intGridValues':[{'value':7, 'identifier':'bush'}, {'value':2, 'identifier':'walls'}, "         \
  "{'value':1, 'identifier':null}, {'value':3, 'identifier':'floor'}, {'value':4, "                \
  "'identifier':'lava'}]}]}"
#define LEVEL(name, layers) "{'identifier':'" name "', 'layerInstances':[" layers "]}"
#define PROJECT(layers) "{" DEFS ", 'levels':[" LEVEL("Only", layers) "]}"
#define INT_GRID(name, more, csv)                                                                  \
  "{'__type':'IntGrid', '__identifier':'" name "', 'layerDefUid':1, " more ", 'intGridCsv':[" csv  \
  "]}"
#define SMALL "'__cWid':3, '__cHei':2, '__gridSize':10"
#define CORNER                                                                                     \
  INT_GRID("Ground", "'__cWid':4, '__cHei':3, '__gridSize':10", "2,0,0,0, 0,0,0,0, 0,0,0,0")
#define ENTITIES(more, list)                                                                       \
  "{'__type':'Entities', '__identifier':'Things', " more ", 'entityInstances':[" list "]}"
#define IN_ROOM(list) PROJECT(ENTITIES("'__gridSize':10", list) "," CORNER)
#define ENTITY(name, px, fields)                                                                   \
  "{'__identifier':'" name "', 'px':[" px                                                          \
  "], '__pivot':[0.5,0.5], 'width':10, 'height':10, 'fieldInstances':[" fields "]}"
#define FIELD(name, type, value)                                                                   \
  "{'__identifier':'" name "', '__type':'" type "', '__value':" value "}"

static void
test_values(void)
{
  static const char project[] = PROJECT(INT_GRID("Ground", SMALL, "2,7,1, 0,2,3"));

  assert_reads("a.ldtk", project, NULL, "#*./.#.", NULL);
  assert_reads("a.ldtk", project, "value:1=water;value:bush=4;value:lava=wall", "#4~/.#.", NULL);
  assert_reads("a.ldtk", project, "value:2=loot;value:7=wall", ".#./...", "loot 0,0; loot 1,1");
  assert_reads("a.json", PROJECT(INT_GRID("Collisions", SMALL, "1,7,4, 0,2,3")), NULL, "#*#/.#.",
               NULL);
}

static void
test_grid_sizes_and_offsets(void)
{
  assert_reads(
      "a.ldtk",
      PROJECT(ENTITIES(
          "'__gridSize':20, '__pxTotalOffsetX':10, '__pxTotalOffsetY':0",
          ENTITY("Player", "8,15", "") "," ENTITY(
              "Guard", "28,5",
              FIELD(
                  "beat", "Array<Point>",
                  "[{'cx':0, 'cy':1}]"))) "," INT_GRID("Light",
                                                       "'__cWid':1, '__cHei':1, '__gridSize':1",
                                                       "1") "," INT_GRID("Coarse",
                                                                         "'__cWid':2, '__cHei':2, "
                                                                         "'__gridSize':20, "
                                                                         "'__pxTotalOffsetX':5",
                                                                         "0,0, 0,7") "," INT_GRID("Fine",
                                                                                                  "'__cWid':4, '__cHei':4, '__gridSize':10, '__pxTotalOffsetX':5",
                                                                                                  "2,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,2")),
      NULL, "#.../..../..**/..*#", "hero 1,1; guard 3,0 route=3,0;1,3");
}

static void
test_pivots(void)
{
  assert_reads(
      "a.ldtk",
      IN_ROOM("{'__identifier':'Player', 'px':[15,20], '__pivot':[0.5,1], 'width':10, 'height':10},"
              "{'__identifier':'Exit', 'px':[10,0], '__pivot':[0,0], 'width':30, 'height':10},"
              "{'__identifier':'Door', 'px':[40,30], '__pivot':[1,1], 'width':4, 'height':20, "
              " 'fieldInstances':[" FIELD("locked", "Bool", "true") "]}"),
      NULL, NULL, "hero 1,1; target 2,0; door 3,1; door 3,2");
}

static void
test_fields(void)
{
  assert_reads(
      "a.ldtk",
      IN_ROOM(ENTITY("Enemy", "15,5", FIELD("patrol", "Array<Point>", "[{'cx':3,'cy':0}, null, {'cx':3,'cy':2}]") "," FIELD("pause", "Int", "2") "," FIELD("pace", "Int", "null")) "," ENTITY(
          "Enemy", "5,15",
          FIELD("patrol", "Array<Point>", "[]") "," FIELD(
              "aim", "Point",
              "{'cx':1,'cy':1}")) "," ENTITY("Item", "15,15",
                                             FIELD(
                                                 "type", "LocalEnum.Item",
                                                 "'KeyA'")) "," ENTITY("Item", "25,15",
                                                                       FIELD(
                                                                           "type",
                                                                           "LocalEnum.Item",
                                                                           "null")) "," ENTITY("Che"
                                                                                               "st",
                                                                                               "25,"
                                                                                               "15",
                                                                                               FIELD("lockedWith", "LocalEnum.Item", "'KeyB'") "," FIELD(
                                                                                                   "holds",
                                                                                                   "Array<LocalEnum.Item>",
                                                                                                   "['KeyB']")) "," ENTITY("Door",
                                                                                                                           "5,25",
                                                                                                                           FIELD(
                                                                                                                               "lockedWith",
                                                                                                                               "LocalEnum.Item",
                                                                                                                               "'KeyA'")) "," ENTITY("Door",
                                                                                                                                                     "15,25",
                                                                                                                                                     FIELD(
                                                                                                                                                         "lockedWith",
                                                                                                                                                         "LocalEnum.Item",
                                                                                                                                                         "null"))),
      NULL, NULL,
      "patrol 1,0 route=1,0,2;3,0,2;3,2,2;3,0,2; chaser 0,1; key 1,1 lock=KeyA; door 0,2 "
      "lock=KeyA");
}

static void
test_only_int_grids_and_entities_count(void)
{
  assert_reads("a.ldtk",
               PROJECT("{'__type':'Tiles', '__identifier':'Walls', " SMALL
                       ", 'gridTiles':[{'px':[10,0], 'src':[0,0]}]},"
                       "{'__type':'AutoLayer', '__identifier':'Wall_tops', " SMALL
                       ", 'autoLayerTiles':[{'px':[20,0], 'src':[0,0]}]}," INT_GRID(
                           "Ground", SMALL, "2,0,0, 0,0,0")),
               NULL, "#../...", "");
}

static void
assert_level(const char *path, const char *wanted, const char *name, const char *rows)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_auto(GStrv) names = waylay_ldtk_list_levels(path);

  options->level = g_strdup(wanted);
  loaded = waylay_load(path, options, NULL);
  g_assert_nonnull(loaded);
  g_assert_cmpstr(loaded->level, ==, name);
  g_assert_cmpstrv(loaded->levels, names);
  assert_grid(waylay_loaded_get_grid(loaded), rows);
}

static void
test_levels_and_worlds(void)
{
  static const char *const expected[] = {"Up/Start", "Cave", "Down/Start", NULL};
  g_autofree char *path = editor_write(
      "a.ldtk",
      "{" DEFS ", 'levels':[], 'worlds':[{'identifier':'Up', 'levels':[" LEVEL(
          "Start",
          INT_GRID("Ground", SMALL, "2,0,0, 0,0,0")) ","
                                                     "{'identifier':'Cave', 'layerInstances':null, "
                                                     "'externalRelPath':'a/Cave.ldtkl'}]},"
                                                     "{'identifier':'Down', 'levels':[" LEVEL(
                                                         "Start", INT_GRID("Ground", SMALL,
                                                                           "0,0,2, 0,0,0")) "]}]}");
  g_auto(GStrv) names = waylay_ldtk_list_levels(path);

  editor_write_only("a/Cave.ldtkl", LEVEL("Cave", INT_GRID("Ground", SMALL, "0,2,0, 0,0,0")));
  g_assert_cmpstrv(names, expected);
  assert_level(path, NULL, "Up/Start", "#../...");
  assert_level(path, "Down/Start", "Down/Start", "..#/...");
  assert_level(path, "cave", "Cave", ".#./...");
  assert_level(path, "Up/Cave", "Cave", ".#./...");
}

static void
test_rules(void)
{
  g_autoptr(WaylayLoaded) loaded =
      editor_load("a.ldtk",
                  "{" DEFS ", 'levels':[{'identifier':'A', 'layerInstances':[" CORNER
                  "], 'fieldInstances':[" FIELD("stealth", "Bool", "true") "," FIELD(
                      "diagonal", "Bool", "true") "," FIELD("reach", "Int", "null") "]}]}",
                  NULL);

  g_assert_true(loaded->scenario->level->stealth);
  g_assert_cmpint(loaded->scenario->level->diagonal, ==, WAYLAY_DIAGONAL_NO_CORNERS);
  g_assert_cmpint(loaded->scenario->level->reach, ==, 1);
}

/* As LDtk wrote it before 0.8. */
static void
test_old_project(void)
{
  assert_reads(
      "a.ldtk",
      "{'jsonVersion':'0.6.2', 'defs':{'layers':[{'uid':1, 'intGridValues':[{'identifier':'wall'}, "
      "{'identifier':'bush'}]}],"
      " 'entities':[{'uid':5, 'width':10, 'height':10, 'pivotX':0.5, 'pivotY':1}]}, "
      "'levels':[" LEVEL(
          "Old",
          ENTITIES("'__gridSize':10",
                   "{'__identifier':'Hero', 'defUid':5, 'px':[25,20]}") ","
                                                                        "{'__type':'IntGrid', "
                                                                        "'__identifier':'G', "
                                                                        "'layerDefUid':1, " SMALL
                                                                        ", "
                                                                        "'intGrid':[{'coordId':0, "
                                                                        "'v':0}, {'coordId':4, "
                                                                        "'v':1}]}") "]}",
      NULL, "#../.*.", "hero 2,1");
}

static void
test_refusals(void)
{
  assert_editor_refused("a.ldtk", PROJECT(INT_GRID("Ground", SMALL, "2,0,0")),
                        "level “Only”: layer “Ground”: the data has the wrong length");
  assert_editor_refused("a.ldtk", PROJECT(INT_GRID("Ground", SMALL, "2,0,0,0,null,0")), "entry 5");
  assert_editor_refused(
      "a.ldtk", PROJECT(INT_GRID("Ground", "'__cWid':99999, '__cHei':99999, '__gridSize':1", "2")),
      "99999×99999");
  assert_editor_refused("a.ldtk",
                        "{" DEFS ", 'levels':[{'identifier':'A', 'externalRelPath':'lost.ldtkl'}]}",
                        "lost.ldtkl: the level’s file is missing");
  assert_editor_refused("a.ldtk", PROJECT("{'__type':'Intgrid', '__identifier':'A', " SMALL "}"),
                        "layer “A”: “__type”");
  assert_editor_refused("a.ldtk", IN_ROOM(ENTITY("Player", "5,null", "")), "Player: “px”");
  assert_editor_refused("a.ldtk", "{'levels':[{'layerInstances':[\n" CORNER "\n]},\n{'a' 1}]}",
                        "line 4: the JSON is broken");
  assert_editor_refused("a.ldtk", "{'levels':[\n{'layerInstances':[" CORNER ",\n{'a' 1}]}]}",
                        "line 3: the JSON is broken");
  assert_editor_refused("a.ldtk", "{'levels':7}", "not an LDtk project");
  assert_editor_refused("a.ldtk", PROJECT(INT_GRID("Ground", SMALL, "1,0,0, 0,0,0")),
                        "--role layer:Ground=wall");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/ldtk/values", test_values);
  g_test_add_func("/ldtk/grid-sizes-and-offsets", test_grid_sizes_and_offsets);
  g_test_add_func("/ldtk/pivots", test_pivots);
  g_test_add_func("/ldtk/fields", test_fields);
  g_test_add_func("/ldtk/only-int-grids-and-entities-count",
                  test_only_int_grids_and_entities_count);
  g_test_add_func("/ldtk/levels-and-worlds", test_levels_and_worlds);
  g_test_add_func("/ldtk/rules", test_rules);
  g_test_add_func("/ldtk/old-project", test_old_project);
  g_test_add_func("/ldtk/refusals", test_refusals);
  return g_test_run();
}
