#include "session/document/examples.h"

#include "core/opening.h"
#include "examples-resource.h"
#include "io/load.h"

#include <glib/gi18n.h>

static const WaylayExample examples[] = {
    {NULL, N_("Opening Scene"), N_("The classic formula is caught here, yet a wide escape exists."),
     FALSE},
    {"museum.waylay", N_("Museum Heist"),
     N_("Fetch the key, open the vault and leave with the loot, unseen by guards and cameras."),
     FALSE},
    {"lanes.waylay", N_("Towers and Minions"),
     N_("Towers watch all three lanes, so the hero takes the jungle and hides in a bush."), FALSE},
    {"charger.waylay", N_("Trapping a Charger"),
     N_("The charger is twice as fast, but the hero gets it stuck behind a wall."), FALSE},
    {"arena.png", N_("Three-Lane Arena"),
     N_("The direct route is cut off, but the lanes and jungle offer another."), FALSE},
    {"lure.waylay", N_("Luring a Chaser"),
     N_("The hero draws the chaser round one end of a wall, then takes the other."), FALSE},
    {"patrols.waylay", N_("Patrols and a Guard"),
     N_("The hero waits for the patrols to pass, then slips by the guard unseen."), FALSE},
    {"no-escape.waylay", N_("No Escape"),
     N_("There is a route, but the chaser holds the only bridge."), FALSE},
    {"search-wall.waylay", N_("Round a Wall"),
     N_("A* heads for the target, meets a wall and has to search."), TRUE},
    {"search-trap.waylay", N_("Greedy in a Trap"),
     N_("Greedy search walks into the trap, and keeps the detour."), TRUE},
    {"search-overestimate.waylay", N_("An Overestimate"),
     N_("A heuristic that overestimates misses the best route."), TRUE},
    {"search-ties.waylay", N_("Ties"), N_("Many routes cost the same, so many cells tie."), TRUE},
    {"search-slow.waylay", N_("Slow Ground"),
     N_("Breadth-first search wades through; A* goes round."), TRUE},
    {"search-jumps.waylay", N_("Jump Points"),
     N_("Jump point search scans the floor, and opens few cells."), TRUE},
    {"swamp.waylay", N_("The Swamp"),
     N_("Greedy search wades straight in and pays over twice what A* does."), TRUE},
};

guint
waylay_n_examples(void)
{
  return G_N_ELEMENTS(examples);
}

const WaylayExample *
waylay_example_at(guint position)
{
  g_return_val_if_fail(position < G_N_ELEMENTS(examples), &examples[0]);

  return &examples[position];
}

WaylayScenario *
waylay_example_load(const WaylayExample *example, GError **error)
{
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autofree char *path = NULL;

  if (example->file == NULL)
    return waylay_opening_new();
  /* Naming the resource is what makes the linker take it out of the static library. */
  waylay_examples_get_resource();
  path = g_strconcat("/org/waylay/Waylay/examples/", example->file, NULL);
  loaded = waylay_load_resource(path, error);
  return loaded != NULL ? g_steal_pointer(&loaded->scenario) : NULL;
}
