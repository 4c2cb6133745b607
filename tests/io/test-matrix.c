#include "io/scratch.h"
#include "support/fixtures.h"

#define THE_MAP "####/#..5/.#.#"

static void
assert_reads_as(const char *text, const char *rows, guint n_notices)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = scratch_load("map.txt", text, &error);
  g_autofree char *escaped = g_strescape(text, NULL);

  g_test_message("%s", escaped);
  g_assert_no_error(error);
  assert_grid(waylay_loaded_get_grid(loaded), rows);
  g_assert_cmpuint(loaded->notices->len, ==, n_notices);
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
      "{\"name\": \"[[0]]\", \"size\": [4, 3], \"rows\": [\"####\", \"#..5\", \".#.#\"], \"1\": 2}",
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
test_headings_on_a_map_with_slow_ground(void)
{
  assert_reads_as("0,1,2\n0,4,0\n", ".#2/.4.", 1);
  assert_reads_as(".,#,2\n0,0,0\n", ".#2/...", 0);
}

static void
test_what_is_doubtful_is_refused(void)
{
  static const char *const cases[][2] = {
      {"0,O,1\n0,0,1\n", "line 1: “O” at (1, 0) is not a cell"},
      {"0,wall,1\n0,0,1\n", "line 1: “wall” at (1, 0)"},
      {"about 1,0,1\n0,0,1\n", "line 1: “about” at (0, 0)"},
      {"0,1\n0,1E+01\n", "line 2: “1E+01”"},
      {"```0,1\n0,0\n```\n", "line 1: “```0”"},
      {"#ab#\n#..#\n", "line 1: “a” at (1, 0)"},
      {"###x###\n#..#\n", "line 1: “x” at (3, 0)"},
      {"XXXX\n....\n", "line 1: “X” at (0, 0)"},
      {"-1,-1\n0,0\n", "line 1: “-1”"},
      {"map = [0,1,0,\n0,0,0]\n", "line 1: “map”"},
      {"####\n#SE#\n####\n", "line 2: “S”"},
      {"####\n#  #\n####\n", "line 2: “ ” at (1, 1)"},
      {"####\n--#-\n####\n", "line 2: “-”"},
      {"# # #\n# S #\n# # #\n", "line 2: “S”"},
      {"0,1\n10\n", "line 2: “10” at (0, 1)"},
      {"0,1\n0,0.5\n", "line 2: “0.5”"},
      {"0,1\n0,²\n", "line 2: “²”"},
      {"0,1\n0,\a\n", "line 2: “<U+0007>”"},
      {"0,1\n1,0\nTotal\n", "line 3: “Total”"},
      {"0,1,2,3\n0,0,1,0\n", "line 1: the first row or column counts up"},
      {",a,b\n0,0,1\n1,1,0\n2,0,0\n", "line 2: the first row or column counts up"},
      {",0,1\n0,0,1\n", "line 2: row Y=0 starts with an empty cell"},
      {"0\t1\n\t0\t1\n", "line 2: row Y=1 starts with an empty cell"},
      {"0,,1\n0,1\n", "line 1: the cell at (1, 0) is empty"},
      {"0\t1\n0\t\t1\n", "line 2: the cell at (1, 1) is empty"},
      {"0,1,0\r\n\r\n0,1\r\n", "line 3: row Y=1 has 2 cells, but the first row has 3"},
      {"0,0;1,0\n", "line 1: the separator changes"},
      {"\"0,0\",\"1,0\"\n", "line 1: “\"0”"},
      {"[0 1; 1 0]", "line 1: the separator changes"},
      {"Dear diary\n", "line 1: “Dear”"},
      {" \n,,,\n", "no rows of cells"},
      {"0,1\n\xb5\xd8\n", "line 2: this is not UTF-8"},
      {"[[10],[11]]", "line 1: “10”"},
      {"[[0,1],\n[0,nil]]", "line 2: “nil” at (1, 1)"},
      {"[[],[0]]", "row Y=0 is empty"},
      {"{\n{0,1,\n{1,0}}", "line 2: row Y=0 lacks its closing “}”"},
      {"\n[[0,1],\n[1,0],\n", "line 2: the table lacks its closing “]”"},
      {"[[0,1]],\n[1,0]]", "line 2: “[1,0]]” was not expected"},
      {"[[0,1]] * 5", "“* 5” was not expected"},
      {"[[0] * 5 for y in range(5)]", "was not expected: a table holds only rows"},
      {"[[[0,1]],[[1,0]]]", "the table has already been closed"},
      {"a = [[0]]\nb = [[1]]\n", "line 2: a second table"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_text_refused("map.csv", cases[i][0], cases[i][1]);
}

/* Wherever one character is mistyped, the map is refused rather than read without that row. */
static void
test_no_typo_passes(void)
{
  static const char *const maps[] = {"####\n#..#\n####\n", "1,1,1\n0,1,0\n", "# # #\n. . #\n",
                                     "{{1,1},\n{0,1}}", "['###',\n'#.#']"};

  for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
    for (gsize at = 0; maps[i][at] != '\0'; at++) {
      for (const char *typo = "Olx-/*="; *typo != '\0' && strchr("01#.", maps[i][at]); typo++) {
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

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/matrix/sheets", test_sheets);
  g_test_add_func("/matrix/titles-are-passed-over-aloud", test_titles_are_passed_over_aloud);
  g_test_add_func("/matrix/tables", test_tables);
  g_test_add_func("/matrix/narrow-maps", test_narrow_maps);
  g_test_add_func("/matrix/headings-on-a-map-with-slow-ground",
                  test_headings_on_a_map_with_slow_ground);
  g_test_add_func("/matrix/what-is-doubtful-is-refused", test_what_is_doubtful_is_refused);
  g_test_add_func("/matrix/no-typo-passes", test_no_typo_passes);
  g_test_add_func("/matrix/limits", test_limits);
  return g_test_run();
}
