/* Small Tiled and LDtk files, and what they read as. */
#pragma once

#include "io/scratch.h"

/* A map of 10-pixel tiles round @body. XML may quote with ', which spares the C strings. */
#define TMX(size, body) "<map " size " tilewidth='10' tileheight='10'>" body "</map>"
#define LAYER(name, csv) "<layer name='" name "'><data encoding='csv'>" csv "</data></layer>"
#define OBJECTS(objects) "<objectgroup name='Things'>" objects "</objectgroup>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define TYPED(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"

/* The tiles 1, 0, 1 flipped, 0, 2, 0. */
#define SIX_RAW "AQAAAAAAAAABAACAAAAAAAIAAAAAAAAA"
#define SIX_ZLIB "eJxjZIAARgaGBhDNBOUDAAbQAIU="
#define SIX_GZIP "H4sIAAAAAAACA2NkgABGBoYGEM0E5QMA/BzDbhgAAAA="
#define SIX_ZSTD "KLUv/SAYwQAAAQAAAAAAAAABAACAAAAAAAIAAAAAAAAA"

/* Writes @text with each ' made a ", so that JSON can be quoted the same way. Returns its path. */
char *editor_write(const char *name, const char *text);
void editor_write_only(const char *name, const char *text);

/* Loads such a file, which must succeed. @roles is NULL, or "SYMBOL=ROLE;SYMBOL=ROLE". */
WaylayLoaded *editor_load(const char *name, const char *text, const char *roles);

void assert_editor_refused(const char *name, const char *text, const char *cause);

/* @expected lists the pieces that the file places, each with the settings that are not the default:
 * "hero 1,1; guard 2,3 sight=4; key 5,1 lock=red". */
void assert_pieces(const WaylayLoaded *loaded, const char *expected);

/* Some notice must hold @part. */
void assert_notice(const WaylayLoaded *loaded, const char *part);

/* Loads a file and checks its ground, its pieces or both. Either may be NULL. */
void assert_reads(const char *name, const char *text, const char *roles, const char *rows,
                  const char *pieces);
