/* Bad Tiled files: each is refused with its name, the place and the cause. */
#include "io/editor-files.h"
#include "io/editors/bounds.h"

#include <sys/stat.h>
#include <unistd.h>

#define SMALL "width='3' height='2'"
#define WALLS LAYER("Walls", "1,0,0, 0,0,0")
#define PACKED(size, compression, data)                                                            \
  TMX(size, "\n<layer name='Walls'>\n<data encoding='base64' compression='" compression "'>" data  \
            "</data></layer>")
#define TMJ(members) "{'width':3, 'height':2, 'tilewidth':10, 'tileheight':10,\n" members "}"

static void
assert_all_refused(const char *name, const char *const cases[][2], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    assert_editor_refused(name, cases[i][0], cases[i][1]);
}

static void
test_broken_syntax(void)
{
  static const char *const cases[][2] = {
      {"<map>\n<layer>\n</map>", "line 3: the XML is broken"},
      {"<map width='3'>\n<layer", "line 2: the XML is broken"},
      {"<map>\n<layer name='\xFF'/></map>", "line 2: the XML is broken"},
      {"<tileset/>", "not a Tiled map"},
      {"{'layers':[{'data':[1,\n2,\n3", "line 3: the JSON is cut short"},
      {"{'layers':[{'data':[1,\n2]},\n{'name' 'x'}]}", "line 3: the JSON is broken"},
      {"{'layers':[],\n'name':'\\ud800\\u0041'}", "line 2: the JSON is broken"},
      {"{'layers':[]}\n{}", "line 2: the JSON is broken"},
      {"[1, 2]", "not a JSON object"},
  };

  assert_all_refused("a.tmx", cases, G_N_ELEMENTS(cases));
}

static void
test_bad_data(void)
{
  static const char *const cases[][2] = {
      {TMX(SMALL, "\n" LAYER("Walls", "1,0,0,0,0")),
       "layer “Walls”: line 2: the data has the wrong length"},
      {TMX(SMALL, LAYER("Walls", "1,0,0,0,0,0,0")), "number 7, but its size needs 6"},
      {TMX(SMALL, LAYER("Walls", "1,0,x,0,0,0")), "entry 3 of the data, “x”"},
      {TMX(SMALL, LAYER("Walls", "1,0,,0,0,0")), "entry 3"},
      {TMX(SMALL, LAYER("Walls", "1,4294967296,0,0,0,0")), "entry 2"},
      {TMJ("'layers':[{'name':'W', 'data':[]}]"), "layer “W”: the data has the wrong length"},
      {TMJ("'layers':[{'name':'W', 'data':[1,0,0,0,0,-1]}]"), "entry 6"},
      {PACKED(SMALL, "lzma", SIX_ZLIB), "line 3: the compression “lzma” is unknown"},
      {PACKED(SMALL, "gzip", SIX_ZLIB), "the gzip data is damaged"},
      {PACKED(SMALL, "zstd", SIX_ZLIB), "the zstd data is damaged"},
      {PACKED(SMALL, "zlib", "eJxjZAAC"), "the zlib data is damaged"},
      {PACKED(SMALL, "", "AQ$A"), "not base64"},
      {PACKED(SMALL, "", "AQAAAAE="), "in the middle of a tile"},
      {PACKED("width='3' height='3'", "zlib", SIX_ZLIB), "wrong length"},
      {PACKED("width='2' height='1'", "zlib", SIX_ZLIB), "inflates past its declared size"},
      {PACKED("width='2' height='1'", "gzip", SIX_GZIP), "inflates past its declared size"},
      {PACKED("width='2' height='1'", "zstd", SIX_ZSTD), "inflates past its declared size"},
      {TMX(SMALL, OBJECTS("<object id='9' x='nan'/>")), "object 9: line 1: x is “nan”"},
      {TMX(SMALL, OBJECTS("<object><polygon points='0,0 1'/></object>")), "point 2"},
  };

  assert_all_refused("a.tmx", cases, G_N_ELEMENTS(cases));
}

static void
test_orientations(void)
{
  assert_editor_refused("a.tmx", TMX("orientation='hexagonal' " SMALL, WALLS), "six neighbours");
  assert_editor_refused("a.tmj", TMJ("'orientation':'staggered', 'layers':[]"), "a staggered map");
}

static char *
repeat(const char *text, guint count)
{
  GString *all = g_string_new(NULL);

  for (guint i = 0; i < count; i++)
    g_string_append(all, text);
  return g_string_free(all, FALSE);
}

static void
test_sizes(void)
{
  g_autofree char *layers = repeat(LAYER("Big", "0"), 9);
  g_autofree char *many = g_strdup_printf(TMX("width='4096' height='4096'", "%s"), layers);

  assert_editor_refused("a.tmx", TMX("width='100000' height='100000'", WALLS), "100000×100000");
  assert_editor_refused("a.tmx", TMX("width='0' height='2'", WALLS), "0×2");
  assert_editor_refused("a.tmx", many, "together are over the limit");
  assert_editor_refused("a.tmx", TMX("infinite='1'", ""), "has no tiles");
  assert_editor_refused(
      "a.tmx",
      TMX("infinite='1'",
          "<layer><data encoding='csv'>"
          "<chunk x='-2000000000' y='0' width='1' height='1'>1</chunk>"
          "<chunk x='2000000000' y='0' width='1' height='1'>1</chunk></data></layer>"),
      "4000000001×1");
}

static char *
nest(const char *before, const char *open, const char *middle, const char *close, const char *after,
     guint depth)
{
  g_autofree char *opening = repeat(open, depth);
  g_autofree char *closing = repeat(close, depth);

  return g_strconcat(before, opening, middle, closing, after, NULL);
}

static void
test_nesting(void)
{
  static const char xml[] = "<map " SMALL " tilewidth='1' tileheight='1'>";
  static const char json[] = "{'width':3, 'height':2, 'tilewidth':1, 'tileheight':1, 'layers':[";
  static const char group[] = "{'type':'group', 'layers':[";
  const guint most = WAYLAY_MAX_GROUP_DEPTH;
  g_autofree char *deepest = nest(xml, "<group>", WALLS, "</group>", "</map>", most);
  g_autofree char *deeper = nest(xml, "<group>", WALLS, "</group>", "</map>", most + 1);
  g_autofree char *deeper_json = nest(json, group, "", "]}", "]}", most + 1);
  g_autofree char *endless = nest(xml, "<group>", WALLS, "</group>", "</map>", 100000);
  g_autofree char *endless_json = nest(json, "[", "", "]", "]}", 100000);

  assert_reads("a.tmx", deepest, NULL, "#../...", NULL);
  assert_editor_refused("a.tmx", deeper, "nested more than 64 deep");
  assert_editor_refused("a.tmj", deeper_json, "nested more than 64 deep");
  assert_editor_refused("a.tmx", endless, "nested more than 200 deep");
  assert_editor_refused("a.json", endless_json, "nested more than 200 deep");
  assert_editor_refused("a.ldtk", endless_json, "nested more than 200 deep");
}

static void
test_circles(void)
{
  editor_write_only("self.tx", "<template><object template='./self.tx'/></template>");
  editor_write_only("ping.tx", "<template><object template='pong.tj'/></template>");
  editor_write_only("pong.tj", "{'object':{'template':'ping.tx'}}");
  editor_write_only("self.tsx", "<tileset source='self.tsx'/>");
  assert_editor_refused("a.tmx", TMX(SMALL, OBJECTS("<object template='self.tx'/>")),
                        "self.tx: the template refers to itself");
  assert_editor_refused("a.tmx", TMX(SMALL, OBJECTS("<object template='ping.tx'/>")),
                        "refers to itself");
  assert_editor_refused("a.tmx", TMX(SMALL, OBJECTS("<object template='a.tmx'/>")),
                        "not a Tiled template");
  assert_editor_refused("a.tmx", TMX(SMALL, "<tileset source='self.tsx'/>"),
                        "cannot refer to a tileset");
}

static void
test_entities(void)
{
  editor_write_only("tiles.txt", "1,0,0,0,0,0");
  editor_write_only("outer.dtd", "<!ENTITY tiles '1,0,0,0,0,0'>");
  assert_editor_refused(
      "a.tmx",
      "<!DOCTYPE map [<!ENTITY tiles SYSTEM 'tiles.txt'>]>" TMX(SMALL, LAYER("Walls", "&tiles;")),
      "never loaded");
  assert_editor_refused("a.tmx",
                        "<!DOCTYPE map [<!ENTITY a '0,0'><!ENTITY b '&a;,&a;,&a;'>]>" TMX(
                            SMALL, LAYER("Walls", "&b;")),
                        "never loaded");
  assert_editor_refused("a.tmx",
                        "<!DOCTYPE map SYSTEM 'outer.dtd'>" TMX(SMALL, LAYER("Walls", "&tiles;")),
                        "line 1: ");
}

static void
test_referenced_files(void)
{
  g_autofree char *pipe_path = scratch_path("pipe");
  g_autofree char *huge = editor_write("huge.tsx", "<tileset/>");
  g_autoptr(WaylayLoaded) loaded = NULL;

  g_assert_cmpint(mkfifo(pipe_path, 0600), ==, 0);
  g_assert_cmpint(truncate(huge, (off_t)(WAYLAY_MAX_FILE_MIB + 1) << 20), ==, 0);
  editor_write_only("broken.tsx", "<tileset>\n<tile>");
  assert_editor_refused("a.tmx", TMX(SMALL, "<tileset source='pipe'/>"),
                        "pipe: this is a device or a pipe");
  assert_editor_refused("a.tmx", TMX(SMALL, "<tileset source='.'/>"), "a folder");
  assert_editor_refused("a.tmx", TMX(SMALL, "<tileset source='huge.tsx'/>"),
                        "huge.tsx: the file is over the limit");
  assert_editor_refused("a.tmx", TMX(SMALL, "<tileset source='broken.tsx'/>"),
                        "broken.tsx: line 2: ");

  loaded =
      editor_load("a.tmx", TMX(SMALL, "<tileset><image source='pipe'/></tileset>" WALLS), NULL);
  assert_notice(loaded, "not drawn: pipe");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/tiled-refusals/broken-syntax", test_broken_syntax);
  g_test_add_func("/tiled-refusals/bad-data", test_bad_data);
  g_test_add_func("/tiled-refusals/orientations", test_orientations);
  g_test_add_func("/tiled-refusals/sizes", test_sizes);
  g_test_add_func("/tiled-refusals/nesting", test_nesting);
  g_test_add_func("/tiled-refusals/circles", test_circles);
  g_test_add_func("/tiled-refusals/entities", test_entities);
  g_test_add_func("/tiled-refusals/referenced-files", test_referenced_files);
  return g_test_run();
}
