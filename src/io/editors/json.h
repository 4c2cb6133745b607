/* The JSON of Tiled and LDtk, through json-glib. */
#pragma once

#include "io/editors/json-screen.h"

#include <json-glib/json-glib.h>

/* Parses an object. @data must end in a nul, and is overwritten.
 *
 * An array of nothing but numbers comes back as one string, "1,2,3": as a node each, the tiles of a
 * large map would take a hundred times the memory and most of the time. */
JsonObject *waylay_json_parse(char *data, gsize size, GError **error);

/* The same, but each array called @member waits in @postponed until the object that has it is
 * completed. One level of a large project then costs little more than a level on its own. */
JsonObject *waylay_json_parse_but(char *data, gsize size, const char *member, GArray *postponed,
                                  GError **error);
gboolean waylay_json_complete(JsonObject *object, const char *member, const GArray *postponed,
                              GError **error);

/* The getters take a NULL @object as empty, and a member of another type as absent. */

JsonNode *waylay_json_get(JsonObject *object, const char *name);
JsonObject *waylay_json_get_object(JsonObject *object, const char *name);
const char *waylay_json_get_text(JsonObject *object, const char *name, const char *fallback);
gboolean waylay_json_get_flag(JsonObject *object, const char *name, gboolean fallback);

/* Within WAYLAY_MAX_COORDINATE of 0, as are those of the next. */
double waylay_json_get_number(JsonObject *object, const char *name, double fallback);

/* Whether the member is an array that starts with @count numbers, which go to @numbers. */
gboolean waylay_json_get_numbers(JsonObject *object, const char *name, guint count,
                                 double *numbers);

/* The items of an array as comma-separated text, whatever they are. Empty if there is none. */
char *waylay_json_dup_numbers(JsonObject *object, const char *name);

/* The objects in an array, which it only borrows. */
GPtrArray *waylay_json_list(JsonObject *object, const char *name);

/* A string, number or truth value as text; otherwise NULL. */
char *waylay_json_format(JsonNode *node);
