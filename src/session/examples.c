#include "session/examples.h"

#include "core/opening.h"
#include "examples-resource.h"
#include "io/load.h"

#include <glib/gi18n.h>

static const WaylayExample examples[] = {
    {NULL, N_("Opening Scene"), N_("The classic formula is caught here, yet a wide escape exists."),
     FALSE},
    {"arena.png", N_("Three-Lane Arena"),
     N_("The direct route is cut off, but the lanes and jungle offer another."), FALSE},
    {"lure.waylay", N_("Luring a Chaser"),
     N_("The hero draws the chaser round one end of a wall, then takes the other."), FALSE},
    {"patrols.waylay", N_("Patrols and a Guard"),
     N_("The hero waits for the patrols to pass, then slips by the guard unseen."), FALSE},
    {"no-escape.waylay", N_("No Escape"),
     N_("There is a route, but the chaser holds the only bridge."), FALSE},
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
  if (loaded == NULL)
    return NULL;
  return loaded->scenario != NULL ? g_steal_pointer(&loaded->scenario)
                                  : waylay_opening_new_on(loaded->grid, NULL, error);
}
