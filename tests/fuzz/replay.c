/* Runs a fuzz target without libFuzzer: on each file in a folder of seeds, then on fixed random
 * mutations of it. A seed is to be accepted unless its name starts with "refused". */
#include "fuzz.h"

#define N_MUTANTS 2000
#define MAX_EDITS 4

static void
mutate(GString *text, const char *seed, int length, GRand *rand)
{
  const int at = g_rand_int_range(rand, 0, (int)text->len + 1);
  const int from = g_rand_int_range(rand, 0, length);
  const int span = g_rand_int_range(rand, 1, 9);

  switch (g_rand_int_range(rand, 0, 3)) {
  case 0:
    g_string_erase(text, at, MIN(span, (int)text->len - at));
    break;
  case 1:
    g_string_insert_len(text, at, seed + from, MIN(span, length - from));
    break;
  default:
    g_string_insert_c(text, at, (char)g_rand_int_range(rand, 0, 128));
  }
}

static void
test_seed(gconstpointer path)
{
  g_autofree char *name = g_path_get_basename(path);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autofree char *seed = NULL;
  gsize length = 0;

  g_assert_true(g_file_get_contents(path, &seed, &length, NULL));
  g_assert_cmpint(fuzz_run((guint8 *)seed, length), ==, !g_str_has_prefix(name, "refused"));

  for (int i = 0; i < N_MUTANTS; i++) {
    g_autoptr(GString) mutant = g_string_new_len(seed, (gssize)length);

    for (int edit = 0; edit <= i % MAX_EDITS; edit++)
      mutate(mutant, seed, (int)length, rand);
    fuzz_run((guint8 *)mutant->str, mutant->len);
  }
}

int
main(int argc, char **argv)
{
  g_autoptr(GDir) seeds = NULL;

  g_test_init(&argc, &argv, NULL);
  g_assert_cmpint(argc, ==, 2);
  seeds = g_dir_open(argv[1], 0, NULL);
  g_assert_nonnull(seeds);
  for (const char *name; (name = g_dir_read_name(seeds)) != NULL;) {
    g_autofree char *test = g_strconcat("/fuzz/", name, NULL);

    g_test_add_data_func_full(test, g_build_filename(argv[1], name, NULL), test_seed, g_free);
  }
  return g_test_run();
}
