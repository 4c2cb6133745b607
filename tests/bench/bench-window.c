/* The real window: its memory against an empty one, what it costs while paused, and how long its
 * main loop is ever kept from the user while large maps are opened, solved, painted and searched.
 */
#include "app/application.h"
#include "app/map/map-view.h"
#include "app/window.h"
#include "core/opening.h"
#include "io/save.h"
#include "session/edit/tools.h"
#include "session/playback.h"

#include <glib/gstdio.h>
#include <time.h>

#define FRAME_MS 17
#define N_FRAMES 120
#define N_MOVES 30
#define PAUSE_MS 3000

/* How long each turn of the main loop took, in milliseconds. A poll function gets no user data. */
static GArray *turns;

static int
timing_poll(GPollFD *fds, guint n_fds, int timeout)
{
  static gint64 woke;
  const double turn = (double)(g_get_monotonic_time() - woke) / 1000;
  int result;

  if (woke != 0)
    g_array_append_val(turns, turn);
  result = g_poll(fds, n_fds, timeout);
  woke = g_get_monotonic_time();
  return result;
}

static void
set_flag(gpointer flag)
{
  *(gboolean *)flag = TRUE;
}

static void
run_for(guint milliseconds)
{
  gboolean done = FALSE;

  g_timeout_add_once(milliseconds, set_flag, &done);
  while (!done)
    g_main_context_iteration(NULL, TRUE);
}

static void
settle(WaylaySession *session)
{
  do
    run_for(100);
  while (waylay_session_is_busy(session));
}

static double
status_mb(const char *field)
{
  g_autofree char *status = NULL;

  g_file_get_contents("/proc/self/status", &status, NULL, NULL);
  return g_ascii_strtod(strstr(status, field) + strlen(field), NULL) / 1024;
}

static double
resident_mb(void)
{
  return status_mb("VmRSS:");
}

static int
longest_first(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

/* The typical frame is the middle one of the @n_frames longest turns. */
static void
report(const char *activity, guint n_frames)
{
  g_array_sort(turns, longest_first);
  g_print("%-44s longest turn %5.1f ms", activity, g_array_index(turns, double, 0));
  if (n_frames > 0)
    g_print(", typical frame %4.1f ms", g_array_index(turns, double, n_frames / 2));
  g_print("\n");
  g_array_set_size(turns, 0);
}

static void
measure_rest(WaylaySession *session, double empty_mb)
{
  clock_t before;

  run_for(PAUSE_MS);
  waylay_playback_set_paused(session, TRUE);
  settle(session);
  g_print("Resident %.1f MB; an empty GTK window %.1f MB; %.1f MB more (%.2f×)\n", resident_mb(),
          empty_mb, resident_mb() - empty_mb, resident_mb() / empty_mb);

  run_for(PAUSE_MS / 3);
  g_array_set_size(turns, 0);
  before = clock();
  run_for(PAUSE_MS);
  g_print("Paused for %d ms: %.1f ms of CPU, woken %u times\n", PAUSE_MS,
          1000.0 * (double)(clock() - before) / CLOCKS_PER_SEC, turns->len - 1);
  g_array_set_size(turns, 0);
}

/* Three chasers on open floor use up the whole budget. */
static void
measure_hard_solve(WaylaySession *session)
{
  g_autoptr(WaylayScenario) hard = waylay_opening_new();
  const double before = resident_mb();

  waylay_level_add(waylay_scenario_edit_level(hard), WAYLAY_ENTITY_ENEMY, (WaylayCell){50, 30},
                   NULL);
  waylay_level_add(waylay_scenario_edit_level(hard), WAYLAY_ENTITY_ENEMY, (WaylayCell){10, 10},
                   NULL);
  waylay_document_replace(waylay_session_get_document(session), hard, NULL, "Hard");
  settle(session);
  g_print("A hard solve: resident %.1f MB before, %.1f MB at most, %.1f MB after\n", before,
          status_mb("VmHWM:"), resident_mb());
  g_array_set_size(turns, 0);
}

/* From each move of a guard until its verdict is known, counting every thread and redrawing. */
static void
measure_dragging(WaylaySession *session, int side)
{
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_HEIST, side, side, 1,
                               waylay_generator_default_density(WAYLAY_GENERATOR_HEIST)};
  g_autoptr(WaylayScenario) heist = waylay_generate(&recipe, NULL);
  g_autoptr(GArray) waits = g_array_new(FALSE, FALSE, sizeof(double));
  const WaylayEntity *guard = &heist->level->enemies[0];

  waylay_document_replace(waylay_session_get_document(session), heist, NULL, "Heist");
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  settle(session);
  for (int i = 1; waits->len < N_MOVES; i++) {
    const WaylayCell cell = {(guard->cell.x + i) % side, guard->cell.y};
    const clock_t began = clock();
    double wait;

    if (!waylay_grid_check_cell(heist->level->grid, cell, NULL))
      continue;
    waylay_session_place(session, guard->id, cell);
    while (waylay_analysis_get_solution(waylay_session_get_analysis(session), heist->policy.aim) ==
           NULL)
      g_main_context_iteration(NULL, TRUE);
    wait = 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
    g_array_append_val(waits, wait);
    run_for(FRAME_MS);
  }
  g_array_sort(waits, longest_first);
  g_print("Moving one of %u guards on %d²: a verdict in %.1f ms of CPU, at worst %.1f ms\n",
          heist->level->n_enemies, side, g_array_index(waits, double, N_MOVES / 2),
          g_array_index(waits, double, 0));
  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
}

static void
open_caves(WaylaySession *session, int side)
{
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_CAVES, side, side, 1,
                               waylay_generator_default_density(WAYLAY_GENERATOR_CAVES)};
  g_autoptr(WaylayScenario) level = waylay_generate(&recipe, NULL);
  g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "caves.png", NULL);
  g_autofree char *activity = g_strdup_printf("Opening %d², and solving for %d ms", side, PAUSE_MS);
  WaylayDocument *document = waylay_session_get_document(session);

  waylay_save(path, level, TRUE, NULL, NULL);
  run_for(1);
  g_array_set_size(turns, 0);
  waylay_reader_open(waylay_session_get_reader(session), path);
  while (waylay_document_is_busy(document))
    run_for(FRAME_MS);
  g_assert_cmpint(waylay_session_get_level(session)->grid->width, ==, side);
  run_for(PAUSE_MS);
  report(activity, 0);
  g_remove(path);
}

static void
paint(WaylaySession *session, const char *activity)
{
  WaylayEditor *editor = waylay_session_get_editor(session);
  const int middle = waylay_session_get_level(session)->grid->width / 2;

  waylay_editor_set_tool(editor, WAYLAY_TOOL_BRUSH);
  waylay_editor_press(editor, &(WaylayPress){.cell = {middle, middle}, .stop = WAYLAY_NO_STOP});
  for (int i = 0; i < N_FRAMES; i++) {
    run_for(FRAME_MS);
    waylay_editor_drag(editor, (WaylayPoint){middle + i, middle + i % 20});
  }
  waylay_editor_release(editor);
  run_for(FRAME_MS);
  waylay_document_undo(waylay_session_get_document(session));
  run_for(FRAME_MS);
  report(activity, N_FRAMES);
}

static void
pan(WaylayMapView *map, int notches, const char *activity)
{
  for (int i = 0; i < notches; i++)
    waylay_map_view_zoom(map, TRUE);
  for (int i = 0; i < N_FRAMES; i++) {
    waylay_map_view_pan(map, (WaylayPoint){i % 20 < 10 ? 5 : -5, 1});
    run_for(FRAME_MS);
  }
  report(activity, N_FRAMES);
}

static void
scrub(WaylaySession *session)
{
  WaylaySearchSession *search = waylay_session_get_search(session);
  const WaylaySearchChoice choice = waylay_search_choice_of(WAYLAY_ALGORITHM_DIJKSTRA);

  waylay_search_session_choose(search, &choice, 1);
  waylay_ranking_set_wanted(waylay_search_session_get_ranking(search), TRUE);
  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  while (waylay_search_session_is_busy(search))
    run_for(FRAME_MS);
  report("Searching 1024² with every algorithm", 0);
  for (guint i = 0; i < N_FRAMES; i++) {
    waylay_playback_seek(session,
                         waylay_playback_get_span(session).last / N_FRAMES * (N_FRAMES - i));
    run_for(FRAME_MS);
  }
  report("Scrubbing Dijkstra on 1024²", N_FRAMES);
}

static void
measure_large_maps(WaylayWindow *window)
{
  WaylaySession *session = waylay_window_get_session(window);
  WaylayMapView *map = WAYLAY_MAP_VIEW(gtk_window_get_focus(GTK_WINDOW(window)));

  open_caves(session, 1024);
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  paint(session, "Painting 1024², re-planning live");
  scrub(session);

  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  open_caves(session, WAYLAY_MAX_SIDE);
  paint(session, "Painting 4096², the whole map on show");
  pan(map, 2, "Panning 4096², zoomed in a little");
  pan(map, 12, "Panning 4096², zoomed in to cells");
  paint(session, "Painting 4096², zoomed in to cells");
}

/* In a process of its own, since libraries keep what they have loaded. */
static int
show_empty_window(void)
{
  GtkWidget *window;

  gtk_init(NULL, NULL);
  window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  gtk_window_set_default_size(GTK_WINDOW(window), 980, 700);
  gtk_widget_show(window);
  run_for(PAUSE_MS / 3);
  g_print("%.1f\n", resident_mb());
  return EXIT_SUCCESS;
}

static double
measure_empty_window(const char *program)
{
  const char *command[] = {program, "--empty", NULL};
  g_autofree char *output = NULL;

  g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                             NULL, NULL, NULL));
  return g_ascii_strtod(output, NULL);
}

int
main(int argc, char **argv)
{
  g_autoptr(GApplication) application = NULL;
  WaylayWindow *window;
  double empty_mb;

  if (argc > 1)
    return show_empty_window();
  /* The first GTK program on a display also loads OpenGL, to choose visuals for the rest. */
  measure_empty_window(argv[0]);
  empty_mb = measure_empty_window(argv[0]);
  application = waylay_application_new();
  g_assert_true(g_application_register(application, NULL, NULL));

  turns = g_array_new(FALSE, FALSE, sizeof(double));
  g_main_context_set_poll_func(NULL, timing_poll);
  window = waylay_window_new(GTK_APPLICATION(application));
  gtk_window_present(GTK_WINDOW(window));
  measure_rest(waylay_window_get_session(window), empty_mb);
  measure_hard_solve(waylay_window_get_session(window));
  measure_dragging(waylay_window_get_session(window), 61);
  measure_dragging(waylay_window_get_session(window), 121);
  measure_large_maps(window);
  gtk_widget_destroy(GTK_WIDGET(window));
  return EXIT_SUCCESS;
}
