#include "core/error.h"
#include "io/scratch.h"
#include "support/fixtures.h"

#define THE_MAP "####/#..5/.#.#"

static WaylayLoaded *
load_with(const char *name, const char *text, const char *roles, GError **error)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_auto(GStrv) assignments = g_strsplit(roles, " ", -1);

  for (GStrv role = assignments; *role != NULL; role++)
    g_assert_true(waylay_symbols_assign(options->roles, *role, NULL));
  return waylay_load_data(name, text, strlen(text), options, error);
}

/* The level in the form of fixture_scenario(), without the pieces that were invented. */
static char *
picture_of(const WaylayLoaded *loaded)
{
  const WaylayLevel *level = loaded->scenario->level;
  GString *text = g_string_new(NULL);

  for (int y = 0; y < level->grid->height; y++) {
    for (int x = 0; x < level->grid->width; x++)
      g_string_append_c(text, waylay_grounds[waylay_grid_row(level->grid, y)[x]].symbol);
    g_string_append_c(text, '/');
  }
  for (const WaylayEntity *piece = level->entities; piece < level->entities + level->n_entities;
       piece++)
    if (!(loaded->invented & 1U << waylay_id_type(piece->id)))
      text->str[piece->cell.y * (level->grid->width + 1) + piece->cell.x] =
          "HTcKDL"[waylay_id_type(piece->id)];
  return g_string_free(g_string_truncate(text, text->len - 1), FALSE);
}

static void
assert_gives(const char *name, const char *text, const char *roles, const char *expected)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = load_with(name, text, roles, &error);
  g_autofree char *escaped = g_strescape(text, NULL);
  g_autofree char *picture = NULL;

  g_test_message("%s", escaped);
  g_assert_no_error(error);
  picture = picture_of(loaded);
  g_assert_cmpstr(picture, ==, expected);
}

/* @n_notices does not count the one about slow ground. */
static void
assert_reads_as(const char *text, const char *rows, guint n_notices)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = scratch_load("map.txt", text, &error);
  g_autofree char *escaped = g_strescape(text, NULL);

  g_test_message("%s", escaped);
  g_assert_no_error(error);
  assert_grid(waylay_loaded_get_grid(loaded), rows);
  g_assert_cmpuint(loaded->notices->len, ==, n_notices + (strpbrk(rows, "23456789") != NULL));
}

static void
test_sheets(void)
{
  static const char *const sheets[] = {
      "1,1,1,1\n1,0,0,5\n0,1,0,1\n",
      "####\n#..5\n.#.#",
      "1111\r1005\r0101\r",
      "# # # #\n# . . 5\n. # . #\n",
      "\uFEFF1;1;1;1\r\n1;0;0;5\r\n0;1;0;1\r\n",
      "sep=;\n1;1;1;1\n1;0;0;5\n0;1;0;1\n",
      "\"1\",\"1\",\"1\",\"1\",\"\"\n\"\",\"\"\n\"1\",\"0\",\"0\",\"5\",\"\"\n0,1,0,1\n",
      "\"1,1,1,1\"\n\"1,0,0,5\"\n\"0,1,0,1\"\n",
      "1\t1\t1\t1\n\t\t\t\n1\t0\t0\t5\t\t\n0\t1\t0\t1\n",
      "\n\n1, 1, 1, 1,\n,,,\n\n  1 ,0 ,0 ,5,,\n\t0,\t1,\t0,\t1 \n,,,\n",
      ",,,,\n,1,1,1,1\n,1,0,0,5\n,0,1,0,1\n",
      "# the cellar\n#### // top\n-- the middle\n#..5  # 沼泽\n.#.#\n",
      "1.0 1.0 1.0 1.0\n1. 0. 0. 5.\n0.000e+00 1.000e+00 0.000e+00 1.000E+00\n",
      "1E+00,1,1,1\n1E+00,0,0,5\n0E+00,1,0,1\n",
      "```csv\n1,1,1,1\n1,0,0,5\n0,1,0,1\n```\n",
      "１，１，１，１\n1、0、0、5\n0；1；0；1\n",
      "＃＃＃＃\n＃。。５\n．＃．＃\n",
      "1\u00a01\u00a01\u00a01\n1\u30000\u30000\u30005\n0 1\t0 1\n",
      "[1, 1, 1, 1]\n[1, 0, 0, 5]\n[0, 1, 0, 1]\n",
      "['#', '#', '#', '#']\n['#', '.', '.', '5']\n['.', '#', '.', '#']\n",
      "\"####\",\n\"#..5\",\n\".#.#\",\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS(sheets); i++)
    assert_reads_as(sheets[i], THE_MAP, 0);
}

static void
test_titles_are_passed_over_aloud(void)
{
  static const char *const titles[] = {
      "Level 1",
      "Level,1,,,",
      "第一关",
      "Bob's map (draft)\n=========",
      "A,B,C,D",
      "Map 100x100",
      "\"V1\",\"V2\",\"V3\",\"V4\"",
      "Exported 2024-01-05 10:30",
      "#cellar",
      "map = {",
      "-------------",
      "STAGE\n--------",
      "XXXXXXX",
      "\xb5\xd8\xcd\xbc",
      "# caf\xe9\nN\xf6rd",
      "4 3",
      "map = \"\"\"",
  };

  for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
    g_autofree char *apart = g_strconcat(titles[i], "\n1,1,1,1\n1,0,0,5\n0,1,0,1\n", NULL);
    g_autofree char *adjacent = g_strconcat(titles[i], "\n\n####\n#..5\n.#.#\n", NULL);

    assert_reads_as(apart, THE_MAP, 1);
    assert_reads_as(adjacent, THE_MAP, 1);
  }
}

static void
test_tables(void)
{
  static const char *const tables[] = {
      "[[1,1,1,1],[1,0,0,5],[0,1,0,1]]",
      "return{{1,1,1,1},{1,0,0,5},{0,1,0,1},}",
      "--[[ {{0}}\n]] local map = {\n  {1, 1, 1, 1}, -- top\n  --{0,0,0,0},\n  {1, 0, 0, 5};\n"
      "  {0, 1, 0, 1,},\n}\nreturn map\n",
      "start = (0, 2)\nmaze = [ # walls\n  [1, 1, 1, 1],  #0\n  [1, 0,  # half way\n   0, 5],\n"
      "  [0, 1, 0, 1]]\ngoal = [1, 1]\n",
      "import numpy as np\ngrid = np.array([[1., 1., 1., 1.],\n [1., 0., 0., 5.],\n"
      " [0., 1., 0., 1.]], dtype=float)\n",
      "[[1 1 1 1]\n [1 0 0 5]\n [0 1 0 1]]\n",
      "((1,1,1,1),(1,0,0,5),(0,1,0,1))",
      "#define W 4\nint map[3][W] = { /* y=0 */ {1,1,1,1}, {1,0,/* [ */0,5}, // x\n{0,1,0,1} };\n",
      "{\"name\": \"[[0]]\", \"size\": [4, 3], \"grid\": [\"####\", \"#..5\", \".#.#\"], \"1\": 2}",
      "[{\"map\": [\n\t[\n\t\t1,\n\t\t1,\n\t\t1,\n\t\t1\n\t],[1,0,0,5],[0,1,0,1]]}]",
      "level = np.array(['1111',\n '1005',\n '0101'])",
      "[['#','#','#','#'],['#','.','.','5'],['.','#','.','#']]",
      "[[\"####\"],[\"#..5\"],[\".#.#\"]]",
      "[[#,#,#,#],[#,.,.,5],[.,#,.,#]]",
      "地图＝【【1，1，1，1】，【1，0，0，5】，【0，1，0，1】】",
      "Bob's level\n[“####”, “#..5”, “.#.#”]",
  };

  for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
    assert_reads_as(tables[i], THE_MAP, 0);
}

static void
test_narrow_maps(void)
{
  assert_reads_as("#", "#", 0);
  assert_reads_as("0\n1\n", "./#", 0);
  assert_reads_as("1.0\n0.0\n", "#/.", 0);
  assert_reads_as("2.\n.3\n", "2./.3", 0);
  assert_reads_as("[0, 1, 2]", ".#2", 0);
}

static void
test_headings(void)
{
  static const char *const sheets[] = {
      ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,0,0,1\n",
      "0,1,2,3\n0,0,1,0\n1,0,0,0\n0,0,0,1\n",
      "0,0,0,1,0\n1,1,0,0,0\n2,0,0,0,1\n",
      "y;0;1;2;3\n0;0;0;1;0\n1;1;0;0;0\n2;0;0;0;1\n",
      "   0  1  2  3\n0  0  0  1  0\n1  1  0  0  0\n2  0  0  0  1\n",
      "\t1\t2\t3\t4\n1\t0\t0\t1\t0\n2\t1\t0\t0\t0\n3\t0\t0\t0\t1\n",
      "Unnamed: 0,0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,0,0,1\n",
  };
  const char *numbered = "0,1,2,3\n0,0,0,0\n";
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(WaylayLoaded) kept = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(sheets); i++)
    assert_reads_as(sheets[i], "..#./#.../...#", 1);
  assert_reads_as(",a,b\n0,0,1\n1,1,0\n2,0,0\n", ".#/#./..", 2);
  assert_reads_as(",0,1\n0,0,1\n", ".#", 1);
  assert_reads_as("0,1,2,3,4,5,6,7,8,9,10\n0,0,0,0,0,1,0,0,0,0,7\n", ".....#....7", 1);
  assert_reads_as("0,1,2\n0,4,0\n", ".#2/.4.", 1);
  assert_reads_as(".,#,2\n0,0,0\n", ".#2/...", 0);

  options->keep_headings = TRUE;
  kept = waylay_load_data("map.csv", numbered, strlen(numbered), options, NULL);
  assert_grid(waylay_loaded_get_grid(kept), ".#23/....");
}

static void
test_conventions(void)
{
  static const char *const cases[][2] = {
      {"%%%%\n%Pg%\n%o.%\n", "####/#HT#/#..#"},
      {"XXXX\nX-~X\n", "####/#.~#"},
      {"████\n█@ B\n████\n", "####/#H.T/####"},
      {"****\n*s.*\n**e*\n", "####/#H.#/##T#"},
      {"S,X,X\n0,0,E\n", "H##/..T"},
      {"S 0 1\n1 0 E\n", "H.#/#.T"},
      {"-1,-1,0\n212,-1,7\n", "..#/#.#"},
      {"--XX--\n--S--E\nXXXXXX\n", "..##../..H..T/######"},
      {"S#E\n...\n", "H#T/..."},
      {"----\n####\n", "..../####"},
      {"Maze\n----\n####\n#SE#\n", "####/#HT#"},
      {"STAGE\n#####\n#S.E#\n", "#####/#H.T#"},
      {"XXXX // top\nXSEX # the way\n", "####/#HT#"},
      {"  ####\n#..#\n\t####\n", "####/#..#/####"},
      {"3 5\n#####\nS...E\n#####\n", "#####/H...T/#####"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_gives("map.txt", cases[i][0], "", cases[i][1]);
  assert_gives("a.LAY", "%%%%%\n%PG.%\n%Go %\n", "", "#####/#HcT#/#c..#");
  assert_gives("a.lay", "%%%%%\n%P..%\n", "", "#####/#H..#");
  assert_gives("grid.map", "0,1\n1,0\n", "", ".#/#.");
}

static void
test_spaces_as_floor(void)
{
  static const char *const cases[][2] = {
      {"#####\n#   #\n#   #\n#   #\n#####\n", "#####/#...#/#...#/#...#/#####"},
      {"###B#\n### #\n    #\nA####\n", "###T#/###.#/....#/H####"},
      {"My maze\n\n    #####\n    # # #\n      #\n    #####\n", "#####/#.#.#/..#../#####"},
      {"#####  \r\n# # #\r\n\r\n#    \r\n#####", "#####/#.#.#/#..../#####"},
      {"# ##\n    \n## #\n", "#.##/..../##.#"},
      {"####\n  ##\n####\n", "####/..##/####"},
      {"1111\n1  1\n1111\n", "####/#..#/####"},
      {"######\n# SE #\n#    #\n######\n", "######/#.HT.#/#....#/######"},
      {"\"#####\",\n\"  #  \",\n\"# ###\"\n", "#####/..#../#.###"},
      {"level = [\n '    ',\n ' P  ',\n 'XX X',\n]\n", "..../.H../##.#"},
      {"char m[2][3] = {{'#', ' ', '#'}, {'S', ' ', 'E'}};", "#.#/H.T"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_gives("map.txt", cases[i][0], "", cases[i][1]);
}

static void
test_drawn_mazes(void)
{
  static const char *const drawings[] = {
      "+--+--+\n|S    |\n+--+  +\n|E     \n+--+--+\n",
      "Contest 1\n  o---o---o\n  | S     |\n\n  o---o   o\n  | G\n  o---o---o",
      "+-+-+\r\n|S  |\r\n+-+ +\r\n|E   \r\n+-+-+\r\n",
      "+-------+\n|       |\n| S     |\n+---+   +\n| E\n|\n+-------+\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS(drawings); i++)
    assert_gives("map.txt", drawings[i], "", "#####/#H..#/###.#/#T.../#####");
  assert_gives("map.txt", "o---o---o\n| G   G |\no---o   o\n", "", "#####/#T..#/###.#");
  assert_text_refused("map.txt", "+--+--+\n|   | |\n+--+--+\n", "line 2: column 5 is out of line");
  assert_text_refused("map.txt", "+--+--+\n|     |\n", "line 2: the maze must end");
  assert_text_refused("map.txt", "+--+--+\n|     |\n+--+-", "line 3: the file ends in the middle");
}

static void
test_programs(void)
{
  static const char *const programs[] = {
      "class Maze {\n  static int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};\n"
      "  int[][] map =\n    { {1,1,1}, {1,0,0}, {1,0,1} };\n"
      "  boolean ok(int x) { if ((x > 0) && (x < 3)) { return true; } return false; }\n}\n",
      "var tiles = new int[,] {\n  { 1, 1, 1 },\n  { 1, 0, 0 },\n  { 1, 0, 1 } };\n",
      "maze = ['XXX', 'X  ', 'X X']\nseen = [[0] * 3 for _ in maze]\nqueue = [(1, 1)]\n",
      "{\"grid\": {\"cells\": [[1,1,1],[1,0,0],[1,0,1]]}, \"level\": 3, \"note\": \"a \\\" ]\"}",
      "{\"spawns\": [[1,1,1],[0,0,0],[1,1,1]], \"Map\": [\"###\", \"#..\", \"#.#\"]}",
      ("const steps = [[0, 1], [1, 0]];\nconst map = [\n  1,1,1,\n  1,0,0, // door\n  "
       "1,0,1\n];\ndraw(map);\n"),
      "MAZE = \"\"\"\\\n###\n#  \n# #\"\"\"\nprint(MAZE)\n",
      "{\"anything\": [[1,1,1],[1,0,0],[1,0,1]]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS(programs); i++)
    assert_gives("Maze.java", programs[i], "", "###/#../#.#");
}

/* Each is asked about, and its roles settle it. */
static void
test_questions(void)
{
  static const char *const cases[][4] = {
      {"0,O,1\n0,0,1\n", "line 1, “O” at (1, 0) has no usual", "O=floor", "..#/..#"},
      {"#ab#\n#.a#\n", "“a” at (1, 0) is not the only", "a=loot", "#LT#/#.L#"},
      {"S.P\n..E\n", "“S” at (0, 0) is not the only", "P=chaser", "H.c/..T"},
      {"#*\n..\n", "“*” at (1, 0)", "*=cover", "#*/.."},
      {"0,1\n0,1E+01\n", "line 2, “10” at (1, 1)", "10=water", ".#/.~"},
      {"0,1\n0,0.5\n", "“0.5”", "0.5=2", ".#/.2"},
      {"0,1\n0,²\n", "“²”", "²=key", ".#/.K"},
      {"0,1\n0,\a\n", "“<U+0007>”", "\a=ignore", ".#/.."},
      {"[[0,1],\n[0,nil]]", "line 2, “nil” at (1, 1)", "nil=wall", ".#/.#"},
      {"[[10],[11]]", "“10”", "10=wall 11=door", "#/D"},
      {"WWWW\nW  W\nWWWW\n", "--role W=wall", "W=wall space=3", "####/#33#/####"},
      {"墙墙墙\n墙路墙\n", "“墙”", "墙=wall 路=floor", "###/#.#"},
      {"123\n411\n", "--role 1=floor", "1=floor", ".23/4.."},
      {"123\n411\n", "--role 1=wall", "1=wall", "#23/4##"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(load_with("map.txt", cases[i][0], "", &error));
    g_assert_error(error, WAYLAY_ERROR, WAYLAY_ERROR_AMBIGUOUS);
    assert_holds(error->message, cases[i][1]);
    assert_gives("map.txt", cases[i][0], cases[i][2], cases[i][3]);
  }
}

static void
test_what_is_damaged_is_refused(void)
{
  static const char *const cases[][2] = {
      {"0,wall,1\n0,0,1\n", "line 1: “wall” at (1, 0) is not a cell"},
      {"about 1,0,1\n0,0,1\n", "line 1: “about” at (0, 0)"},
      {"```0,1\n0,0\n```\n", "line 1: “```0”"},
      {"###x###\n#..#\n", "line 2: row Y=1 has 4 cells, but the first row has 7"},
      {"map = [0,1,0,\n0,0,0]\n", "line 1: “map”"},
      {"# # #\n#   #\n# # #\n", "line 2: row Y=1 has 2 cells"},
      {"# # #\n## #\n. . #\n", "line 2: “##”"},
      {"####\n#. .#\n####\n", "line 2: row Y=1 has 5 cells"},
      {"#####\n#  #\n#####\n", "line 2: row Y=1 has 4 cells"},
      {"#####\n#   #\n#   #\n##", "line 4: the file ends in the middle of a row"},
      {"0,1\n10\n", "line 2: row Y=1 has 1 cell"},
      {"0,1\n1,0\nTotal\n", "line 3: “Total”"},
      {"0\t1\n\t0\t1\n", "line 2: row Y=1 starts with an empty cell"},
      {"0,,1\n0,1\n", "line 1: the cell at (1, 0) is empty"},
      {"0\t1\n0\t\t1\n", "line 2: the cell at (1, 1) is empty"},
      {"0,1,0\r\n\r\n0,1\r\n", "line 3: row Y=1 has 2 cells, but the first row has 3"},
      {"0,0;1,0\n", "line 1: the separator changes"},
      {"\"0,0\",\"1,0\"\n", "line 1: “\"0”"},
      {"[0 1; 1 0]", "line 1: the separator changes"},
      {"Dear diary\n", "this is writing"},
      {"Dear diary\nNothing much happened\nwhile we were out\n", "not a "},
      {" \n,,,\n", "no rows of cells"},
      {"0,1\n\xb5\xd8\n", "line 2: this is not UTF-8"},
      {"\xdb\xdb\xdb\n\xdb \xdb\n", "this is not UTF-8"},
      {"[[],[0]]", "row Y=0 is empty"},
      {"{\n{0,1,\n{1,0}}", "line 2: row Y=0 lacks its closing “}”"},
      {"\n[[0,1],\n[1,0],\n", "line 2: the table lacks its closing “]”"},
      {"[[0,1]],\n[1,0]]", "line 2: “[1,0]]” was not expected"},
      {"[[0,1]] * 5", "“* 5” was not expected"},
      {"[[0] * 5 for y in range(5)]", "was not expected: a table holds only rows"},
      {"[[[0,1]],[[1,0]]]", "the table has already been closed"},
      {"a = [[0]]\nb = [[1]]\n", "line 2: a second table"},
      {"a = ['###','#.#','###']\nb = ['...','...','...']\n", "line 2: a second table"},
      {"steps = [(0,1),(1,0),(0,-1),(-1,0)]\n", "no rows of cells"},
      {"{\"name\": \"a\", \"spawns\": [[1,0],[0,1]]}", "only member"},
      {"{\"map\": [[1,0]], \"data\": [[0,1]]}", "exactly one of"},
      {"{\"map\": [[1,0],[0,1]], \"name\"", "damaged or cut short"},
      {"{\"w\": 2,\n\"data\": [1,0,0,1]}", "line 2: a table holds only rows"},
      {"image: \"first floor.pgm\"\nresolution: 0.05\n",
       "open the image that it names, first floor.pgm"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_text_refused("map.csv", cases[i][0], cases[i][1]);
}

/* Wherever one character is mistyped, the map is refused rather than read without that row. */
static void
test_no_typo_passes(void)
{
  static const char *const maps[] = {"####\n#..#\n####\n", "1,1,1\n0,1,0\n",
                                     "# # #\n. . #\n",     "{{1,1},\n{0,1}}",
                                     "['###',\n'#.#']",    "#####\n#   #\n#####\n"};

  for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
    for (gsize at = 0; maps[i][at] != '\0'; at++) {
      for (const char *typo = "Olx/*="; *typo != '\0' && strchr("01#.", maps[i][at]); typo++) {
        g_autofree char *text = g_strdup(maps[i]);

        text[at] = *typo;
        assert_text_refused("map.txt", text, "line ");
      }
    }
  }
}

static void
test_limits(void)
{
  g_autofree char *row = g_strnfill(WAYLAY_MAX_SIDE + 1, '.');
  g_autoptr(GString) column = g_string_new(NULL);

  for (int y = 0; y <= WAYLAY_MAX_SIDE; y++)
    g_string_append(column, "0\n");
  assert_text_refused("wide.txt", row, "line 1: the map is over the limit of 4096");
  assert_text_refused("tall.txt", column->str, "line 4097: the map is over the limit");
}

static void
test_open_floor_of_spaces(void)
{
  assert_gives("a.txt", "S  ##  \n   ##  \n   ## E\n       \n", "",
               "H..##../...##../...##.T/.......");
  assert_gives("a.txt", "       \r\nS  ##  \r\n   ## E\r\n", "", "......./H..##../...##.T");
  assert_gives("a.txt", "\nS ##\n  #E\n  \n", "", "H.##/..#T");
  assert_gives("a.txt", "S #  \n  # E\n     \n", "", "H.#../..#.T/.....");
  assert_gives("a.txt", "S  #   \n   #   \n   #  E\n", "", "H..#.../...#.../...#..T");
  assert_gives("a.json", "[\"S #\", \" # \", \"  E\"]", "", "H.#/.#./..T");
  assert_gives("a.txt", "E 1\n.##\n#..\n", "", ".##/#..");
  assert_gives("a.txt", "A B\n 00\n 01\n", "", "../.#");
  assert_gives("a.txt", "# # #\nS # E\n", "", "###/H#T");
  g_assert_null(load_with("a.txt", "# # # #\n# S   #\n#   E #\n", "", NULL));
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/matrix/sheets", test_sheets);
  g_test_add_func("/matrix/titles-are-passed-over-aloud", test_titles_are_passed_over_aloud);
  g_test_add_func("/matrix/tables", test_tables);
  g_test_add_func("/matrix/narrow-maps", test_narrow_maps);
  g_test_add_func("/matrix/headings", test_headings);
  g_test_add_func("/matrix/conventions", test_conventions);
  g_test_add_func("/matrix/spaces-as-floor", test_spaces_as_floor);
  g_test_add_func("/matrix/drawn-mazes", test_drawn_mazes);
  g_test_add_func("/matrix/programs", test_programs);
  g_test_add_func("/matrix/questions", test_questions);
  g_test_add_func("/matrix/what-is-damaged-is-refused", test_what_is_damaged_is_refused);
  g_test_add_func("/matrix/no-typo-passes", test_no_typo_passes);
  g_test_add_func("/matrix/limits", test_limits);
  g_test_add_func("/matrix/open-floor-of-spaces", test_open_floor_of_spaces);
  return g_test_run();
}
