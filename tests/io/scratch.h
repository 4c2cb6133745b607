/* Files that a test makes for itself. Each test has its own folder, which is removed at exit. */
#pragma once

#include "io/load.h"

/* In place of g_test_init(). */
void scratch_test_init(int *argc, char ***argv);

char *scratch_path(const char *name);

/* Writes a file and returns its path. @length may be -1. */
char *scratch_write(const char *name, const char *contents, gssize length);

/* The contents of any file, which must exist. */
char *scratch_read(const char *path);

/* Writes @text to a file and loads it. */
WaylayLoaded *scratch_load(const char *name, const char *text, GError **error);

/* Loading @path must fail, with a message that names the file and holds @cause. */
void assert_refused(const char *path, const char *cause);
void assert_text_refused(const char *name, const char *text, const char *cause);

/* @rows is in the form of fixture_grid(). */
void assert_grid(const WaylayGrid *grid, const char *rows);
void assert_holds(const char *text, const char *part);
