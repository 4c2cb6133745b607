/* What Tiled's formats can say, in both syntaxes. */
#include "io/editor-files.h"

#define SMALL "width='3' height='2'"
#define ROOM "width='5' height='4'"
#define CORNER LAYER("Walls", "1,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0")
#define TMJ(members) "{'width':3, 'height':2, 'tilewidth':10, 'tileheight':10, " members "}"
#define SOLID_TILE(id) "<tile id='" id "'>" PROPERTIES(TYPED("solid", "bool", "true")) "</tile>"

static void
test_encodings(void)
{
  static const char *const forms[][2] = {
      {"", SIX_RAW}, {"zlib", SIX_ZLIB}, {"gzip", SIX_GZIP}, {"zstd", SIX_ZSTD}};

  assert_reads("csv.tmx", TMX(SMALL, LAYER("Walls", "\n1,0,2147483649,\r\n0,2,0\n")), NULL,
               "#.#/.#.", NULL);
  assert_reads("xml.tmx",
               TMX(SMALL, "<layer name='Walls'><data>\n <tile gid='1'/> <tile/> <tile gid='1'/>\n"
                          " <tile gid='0'/> <tile gid='2'></tile> <tile/>\n</data></layer>"),
               NULL, "#.#/.#.", NULL);
  assert_reads(
      "array.json",
      TMJ("'layers':[{'type':'tilelayer', 'name':'Walls', 'data':[1.0, 0,\n2147483649,0,2,0]}]"),
      NULL, "#.#/.#.", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autofree char *tmx = g_strdup_printf(TMX(SMALL, "<layer name='Walls'><data encoding='base64' "
                                                      "compression='%s'>\n  %s\n </data></layer>"),
                                           forms[i][0], forms[i][1]);
    g_autofree char *tmj =
        g_strdup_printf(TMJ("'layers':[{'type':'tilelayer', 'name':'Walls', 'encoding':'base64', "
                            "'compression':'%s', 'data':'%s'}]"),
                        forms[i][0], forms[i][1]);

    assert_reads("packed.tmx", tmx, NULL, "#.#/.#.", NULL);
    assert_reads("packed.tmj", tmj, NULL, "#.#/.#.", NULL);
  }
}

static void
test_flips_and_gaps(void)
{
  /* Tile 48 is the second tileset's id 7, under each of the four flip bits in turn. */
  assert_reads("flips.tmx",
               TMX(SMALL, "<tileset firstgid='41'>" SOLID_TILE(
                              "7") "</tileset>"
                                   "<tileset firstgid='1'>" SOLID_TILE("8") "</tileset>" LAYER(
                                       "World", "2147483696,1073741872,536870960, 268435504,8,42")),
               NULL, "###/#..", NULL);
}

static void
test_external_tilesets(void)
{
  static const char map[] =
      TMX(SMALL,
          "<tileset firstgid='1' source='sets/a.tsx'/><tileset firstgid='5' source='sets/b.tsj'/>"
          "<tileset firstgid='9' source='sets\\old.json'/><tileset firstgid='20' "
          "source='gone.tsx'/>" LAYER("World", "2,6,10, 1,5,20"));
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autofree char *missing = scratch_path("gone.tsx");

  editor_write_only("sets/a.tsx", "<tileset>" SOLID_TILE("1") "</tileset>");
  editor_write_only("sets/b.tsj", "{'type':'tileset', 'tiles':[{'id':1, 'properties':"
                                  "[{'name':'Collides', 'type':'bool', 'value':true}]}]}");
  editor_write_only("sets/old.json",
                    "{'tiles':{'1':{'type':'rock'}}, "
                    "'tileproperties':{'1':{'blocked':'1'}, '0':{'blocked':'0'}}}");
  loaded = editor_load("map.tmx", map, NULL);
  assert_grid(waylay_loaded_get_grid(loaded), "###/...");
  assert_notice(loaded, "gone.tsx");
  g_assert_true(g_ptr_array_find_with_equal_func(loaded->dependencies, missing, g_str_equal, NULL));
}

static void
test_templates(void)
{
  g_autoptr(WaylayLoaded) loaded = NULL;

  editor_write_only("t/guard.tx",
                    "<template><object type='guard' width='20' height='20'>" PROPERTIES(
                        PROPERTY("sight", "3") PROPERTY("view", "90")) "</object></template>");
  editor_write_only("t/key.tj",
                    "{'type':'template', 'tileset':{'firstgid':1, 'source':'items.tsx'},"
                    " 'object':{'gid':3, 'width':10, 'height':10}}");
  editor_write_only("t/items.tsx", "<tileset><tile id='2' class='RedKey'/></tileset>");
  loaded = editor_load(
      "map.tmx",
      TMX(ROOM, CORNER OBJECTS("<object template='t/guard.tx' x='5' y='5'>" PROPERTIES(PROPERTY(
                    "sight", "5")) "</object>"
                                   "<object template='t/key.tj' x='30' y='30'/>"
                                   "<object template='t/gone.tx' name='Exit' x='45' y='5'/>")),
      NULL);
  assert_pieces(loaded, "target 4,0; guard 1,1 sight=5 view=90; key 3,2 lock=RedKey");
  assert_notice(loaded, "gone.tx");

  assert_reads("listed.tmx",
               TMX(ROOM, "<tileset firstgid='30' source='t/items.tsx'/>" CORNER OBJECTS(
                             "<object template='t/key.tj' x='30' y='30'/>")),
               "tile:32=loot", NULL, "loot 3,2");
}

static void
test_project_classes(void)
{
  static const char map[] =
      TMX("class='Heist' " SMALL,
          "<tileset firstgid='1'><tile id='0' type='Rock'/><tile id='1' type='Rock'>" PROPERTIES(
              TYPED("solid", "bool", "false")) "</tile></tileset>" LAYER("World", "1,2,0, 0,0,0")
              OBJECTS("<object type='Guard' x='25' y='5'>" PROPERTIES(
                  PROPERTY("view", "45")) "</object>"));
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(WaylayLoaded) without = NULL;

  editor_write_only(
      "game.tiled-project",
      "{'propertyTypes':[{'name':'Mood', 'type':'enum', 'values':['calm']},"
      "{'name':'Heist', 'type':'class', 'members':[{'name':'stealth', 'type':'bool', "
      "'value':true}]},"
      "{'name':'Rock', 'type':'class', 'members':[{'name':'solid', 'type':'bool', 'value':true}]},"
      "{'name':'Guard', 'type':'class', 'members':[{'name':'sight', 'type':'int', 'value':3},"
      " {'name':'view', 'type':'int', 'value':90}, {'name':'route', 'type':'object', "
      "'value':0}]}]}");
  loaded = editor_load("maps/a.tmx", map, NULL);
  assert_grid(waylay_loaded_get_grid(loaded), "#../...");
  assert_pieces(loaded, "guard 2,0 sight=3 view=45");
  g_assert_true(loaded->scenario->level->stealth);

  editor_write_only("game.tiled-project", "{");
  without = editor_load("maps/a.tmx", map, "tile:1=wall");
  assert_notice(without, "game.tiled-project: line 1");
}

static void
test_infinite(void)
{
  g_autoptr(WaylayLoaded) loaded =
      editor_load("far.tmx",
                  TMX("width='1' height='1' infinite='1'",
                      "<layer name='Walls'><data encoding='csv'>"
                      "<chunk x='-4' y='-2' width='2' height='2'>0,0, 0,1</chunk>"
                      "<chunk x='0' y='0' width='2' height='2'>1,0, 0,0</chunk>"
                      "<chunk x='900000' y='0' width='2' height='2'>0,0, 0,0</chunk></data></layer>"
                      "<layer name='Empty'><data encoding='csv'/></layer>" OBJECTS(
                          "<object name='Player' x='-15' y='5'/>")),
                  NULL);

  assert_grid(waylay_loaded_get_grid(loaded), "#.../...#");
  assert_pieces(loaded, "hero 1,1");
  assert_notice(loaded, "(-3, -1)");
  assert_reads("far.tmj",
               TMJ("'infinite':true, 'layers':[{'type':'tilelayer', 'name':'Walls', 'startx':-16, "
                   "'chunks':[{'x':-16, 'y':16, 'width':2, 'height':2, 'data':[1,0,0,1]}]}]"),
               NULL, "#./.#", NULL);
}

static void
test_groups(void)
{
  assert_reads("groups.tmx",
               TMX(ROOM,
                   "<group name='A' offsetx='10'><group name='B' offsety='20'>" CORNER
                   "<objectgroup offsetx='10'><object name='Player' x='5' y='5'/></objectgroup>"
                   "</group><group/></group>" OBJECTS("<object name='Exit' x='5' y='5'/>")),
               NULL, "...../...../.#.../.....", "hero 2,2; target 0,0");
  assert_reads("groups.tmj",
               TMJ("'layers':[{'type':'group', 'name':'Collision', 'offsety':10, 'layers':["
                   "{'type':'tilelayer', 'name':'Rocks', 'offsetx':5, 'data':[0,1,0, 0,0,0]}]}]"),
               NULL, ".../.#.", NULL);
}

static void
test_hidden_layers_and_classes(void)
{
  assert_reads(
      "hidden.tmx",
      TMX(SMALL,
          "<tileset firstgid='1'><tile id='1' type='Bush'/></tileset>"
          "<layer name='A' class='Solid' visible='0'><data "
          "encoding='csv'>1,0,0,0,0,0</data></layer>" LAYER(
              "B",
              "0,2,0, 0,0,0") "<objectgroup visible='0'><object type='player' x='5' y='15' "
                              "visible='0'/>"
                              "<object class='goal' name='Guard' x='25' y='15'/></objectgroup>"),
      NULL, "#*./...", "hero 0,1; target 2,1");
}

static void
test_tile_objects(void)
{
  assert_reads(
      "tiles.tmx",
      TMX(ROOM, "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0'>" PROPERTIES(
                    PROPERTY("guard", "up") PROPERTY(
                        "sight",
                        "2")) "</tile></tileset>"
                              "<tileset firstgid='5' objectalignment='center'/>" LAYER(
                                  "Walls", "9,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0")
                                  OBJECTS("<object name='Player' gid='2' x='10' y='20'/>"
                                          "<object name='Exit' gid='2147483650' x='20' y='40' "
                                          "width='30' height='30'/>"
                                          "<object gid='1' x='0' y='40'>" PROPERTIES(PROPERTY(
                                              "sight", "6")) "</object>"
                                                             "<object name='Loot' gid='5' x='45' "
                                                             "y='5' width='30' height='30'/>")),
      NULL, NULL, "hero 1,1; target 3,2; guard 0,3 heading=north sight=6; loot 4,0");
}

static void
test_rotation(void)
{
  assert_reads(
      "turned.tmx",
      TMX(ROOM,
          OBJECTS(
              "<object type='wall' x='20' y='0' width='30' height='10' rotation='90'/>"
              "<object type='hero' gid='1' x='30' y='10' width='10' height='10' rotation='180'/>"
              "<object type='patrol' x='45' y='35' rotation='-90'><polyline points='0,0 "
              "30,0'/></object>")),
      NULL, ".#.../.#.../.#.../.....", "hero 2,1; patrol 4,3 route=4,3;4,0");
}

/* Objects are measured along the tiles' sides, in units of a tile's height. */
static void
test_isometric(void)
{
  assert_reads(
      "iso.tmx",
      "<map orientation='isometric' " ROOM " tilewidth='64' tileheight='32'>" CORNER OBJECTS(
          "<object name='Player' x='112' y='48'/>"
          "<object name='Exit' gid='1' x='64' y='128' width='64' height='96'/>"
          "<object name='Bush' x='64' y='64' width='64' height='32'/>") "<objectgroup offsetx='32' "
                                                                        "offsety='16'><object "
                                                                        "name='Loot' x='16' "
                                                                        "y='16'/></objectgroup></"
                                                                        "map>",
      NULL, "#..../...../..**./.....", "hero 3,1; target 1,3; loot 1,0");
}

static void
test_json_objects(void)
{
  assert_reads("objects.json",
               TMJ("'properties':{'stealth':true}, 'layers':[{'type':'objectgroup', 'objects':["
                   "{'id':1, 'type':'wall', 'x':0, 'y':0, 'width':10, 'height':10, 'ellipse':true},"
                   "{'id':2, 'name':'Exit', 'x':0, 'y':0, 'width':99, 'text':{'text':'a note'}},"
                   "{'id':3, 'type':'', 'name':'caf\\u00e9 guard', 'x':15.5, 'y':5, 'point':true, "
                   " 'properties':[{'name':'route', 'type':'object', 'value':4}, {'name':'pace', "
                   "'type':'float', 'value':2.0}]},"
                   "{'id':4, 'x':15, 'y':15, 'polygon':[{'x':0,'y':0}, {'x':10,'y':0}, "
                   "{'x':10,'y':-10}]}]}]"),
               NULL, "#../...", "guard 1,0 pace=2 route=1,1;2,1;2,0");
}

static void
test_old_and_odd_files(void)
{
  assert_reads(
      "old.xml",
      "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'><!-- a comment -->" TMX(
          SMALL, "<novelty/><layer name='Walls &amp; 1'><data "
                 "encoding='csv'><![CDATA[1,0,0,0,0,0,]]></data></layer>" OBJECTS(
                     "<object type='key' x='15' y='5'><properties><property name='lock'>a &amp; "
                     "b</property></properties></object>"
                     "<object type='key' x='25' y='5'>" PROPERTIES(
                         PROPERTY("lock", "&lt;i&gt; &amp;#38;")) "</object>")),
      NULL, "#../...", "key 1,0 lock=a & b; key 2,0 lock=<i> &#38;");
}

static void
test_doubts_are_mentioned(void)
{
  g_autoptr(WaylayLoaded) loaded = editor_load(
      "map.tmx",
      TMX(ROOM, CORNER OBJECTS("<object x='25' y='15'/><object name='Key 1' x='15' y='5'/>"
                               "<object name='Door' x='35' y='5'>" PROPERTIES(
                                   PROPERTY("locked", "true")) "</object>")),
      NULL);

  assert_notice(loaded, "no name or class and was left out, at (2, 1)");
  assert_notice(loaded, "No key has the lock “key”; the first key has “Key 1”");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/tiled/encodings", test_encodings);
  g_test_add_func("/tiled/flips-and-gaps", test_flips_and_gaps);
  g_test_add_func("/tiled/external-tilesets", test_external_tilesets);
  g_test_add_func("/tiled/templates", test_templates);
  g_test_add_func("/tiled/project-classes", test_project_classes);
  g_test_add_func("/tiled/infinite", test_infinite);
  g_test_add_func("/tiled/groups", test_groups);
  g_test_add_func("/tiled/hidden-layers-and-classes", test_hidden_layers_and_classes);
  g_test_add_func("/tiled/tile-objects", test_tile_objects);
  g_test_add_func("/tiled/rotation", test_rotation);
  g_test_add_func("/tiled/isometric", test_isometric);
  g_test_add_func("/tiled/json-objects", test_json_objects);
  g_test_add_func("/tiled/old-and-odd-files", test_old_and_odd_files);
  g_test_add_func("/tiled/doubts", test_doubts_are_mentioned);
  return g_test_run();
}
