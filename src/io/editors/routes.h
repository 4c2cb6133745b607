/* How objects refer to one another, and the route that this gives an enemy. */
#pragma once

#include "io/editors/layout.h"

typedef struct WaylayLinks WaylayLinks;

WaylayLinks *waylay_links_new(const WaylayLayout *layout);
void waylay_links_free(WaylayLinks *links);

/* The object that @field names, by its name or its id; or NULL. */
const WaylayObject *waylay_links_follow(const WaylayLinks *links, const WaylayFieldValue *field);

/* Whether @object is a line that an enemy walks, and so no piece itself whatever it is called. */
gboolean waylay_links_is_route(const WaylayLinks *links, const WaylayObject *object);

/* The route of @enemy, or NULL if it has none. Its stops may be in walls or off the map. */
gboolean waylay_links_read_route(const WaylayLinks *links, const WaylayObject *enemy,
                                 WaylayRoute **route, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayLinks, waylay_links_free)
