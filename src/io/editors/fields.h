/* The properties of a Tiled object, tile or map, or the fields of an LDtk entity or level. Only
 * those that can matter to Waylay are kept, so there are never many. */
#pragma once

#include "io/import.h"

/* Waylay's own, for what the conventions cannot say. */
#define WAYLAY_FIELD_ROLE "waylay"
#define WAYLAY_FIELD_PREFIX "waylay-" /* before the name of a scenario's option, and these: */
#define WAYLAY_FIELD_NUMBER WAYLAY_FIELD_PREFIX "number"
#define WAYLAY_FIELD_FACING WAYLAY_FIELD_PREFIX "facing"
#define WAYLAY_FIELD_DESCRIPTION WAYLAY_FIELD_PREFIX "description"

/* Stands for any field whose value is a direction. */
#define WAYLAY_FIELD_DIRECTION "direction"

typedef enum {
  WAYLAY_FIELD_TEXT,
  WAYLAY_FIELD_SWITCH,
  WAYLAY_FIELD_REFERENCE, /* the id of another object */
} WaylayValueType;

typedef struct {
  WaylayValueType type;
  GRefString *value;
} WaylayFieldValue;

typedef GHashTable WaylayFields;

/* The name of the field that sets @property. */
char *waylay_field_name(const WaylayProperty *property);

/* "5" for "5.0", as a field of the type float holds it. Anything else is only cut short. */
char *waylay_field_drop_zero_fraction(const char *value);

WaylayFields *waylay_fields_new(void);

/* Replaces any of that name, in any letter case. An empty @value unsets it. A field that the user
 * gave the role "ignore" is dropped. */
void waylay_fields_set(WaylayFields *fields, WaylayImport *import, const char *name,
                       WaylayValueType type, const char *value);

/* Replaces those that @newer has too. */
void waylay_fields_update(WaylayFields *fields, WaylayFields *newer);

/* @name is in lower case. NULL if it is not set. */
const WaylayFieldValue *waylay_fields_find(WaylayFields *fields, const char *name);
const char *waylay_fields_get(WaylayFields *fields, const char *name);

/* Sets @property of @record from the field called @name, if there is one. */
gboolean waylay_fields_apply(WaylayFields *fields, const char *name, const WaylayProperty *property,
                             gpointer record, GError **error);

/* Names the field that @error is about, and says how to leave it out. Returns FALSE. */
gboolean waylay_error_at_field(const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayFields, g_hash_table_unref)
