/* The commands of waylay-cli. Each lives in a file of its own. */
#pragma once

#include <glib.h>

typedef enum {
  WAYLAY_EXIT_YES = 0,
  WAYLAY_EXIT_NO = 1,
  WAYLAY_EXIT_BAD_INPUT = 2,
  WAYLAY_EXIT_UNKNOWN = 3,
} WaylayExit;

/* One use of a command. */
typedef struct {
  GOptionContext *context;
  GStrv arguments; /* once parsed, those that are not flags */
  gboolean json;
  GPtrArray *inputs;
  GPtrArray *notices; /* printed when the command is done */
} WaylayCall;

typedef WaylayExit (*WaylayCommandFunc)(WaylayCall *call, GError **error);

/* Parses the flags, with @entries added unless NULL, and checks the number of other arguments. */
gboolean waylay_call_parse(WaylayCall *call, const GOptionEntry *entries, guint min_arguments,
                           guint max_arguments, GError **error);

/* Notes that the call reads @path, besides the file that its first argument names. */
void waylay_call_add_input(WaylayCall *call, const char *path);

/* Fails if @output is one of the files that the call reads, by any path or link. */
gboolean waylay_call_check_output(const WaylayCall *call, const char *output, GError **error);

/* Flags are collected as text, because GOption would read 010 as octal and name no range. These
 * leave @value alone when the flag was not given, and name the flag in their errors. */
#define WAYLAY_FLAG(name, text, help, placeholder)                                                 \
  {                                                                                                \
    name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, text, help, placeholder                    \
  }
#define WAYLAY_SWITCH(name, value, help)                                                           \
  {                                                                                                \
    name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, value, help, NULL                              \
  }

gboolean waylay_flag_int(const char *flag, const char *text, int min, int max, int *value,
                         GError **error);
gboolean waylay_flag_real(const char *flag, const char *text, double min, double max, double *value,
                          GError **error);
gboolean waylay_flag_name(const char *flag, const char *text, const char *const *names, int *value,
                          GError **error);

/* Puts @flag before the message of @error, and returns FALSE. */
gboolean waylay_error_at_flag(const char *flag, GError **error);

WaylayExit waylay_command_ambush(WaylayCall *call, GError **error);
WaylayExit waylay_command_bench(WaylayCall *call, GError **error);
WaylayExit waylay_command_check(WaylayCall *call, GError **error);
WaylayExit waylay_command_convert(WaylayCall *call, GError **error);
WaylayExit waylay_command_explain(WaylayCall *call, GError **error);
WaylayExit waylay_command_generate(WaylayCall *call, GError **error);
WaylayExit waylay_command_path(WaylayCall *call, GError **error);
WaylayExit waylay_command_render(WaylayCall *call, GError **error);
WaylayExit waylay_command_run(WaylayCall *call, GError **error);
WaylayExit waylay_command_solve(WaylayCall *call, GError **error);
WaylayExit waylay_command_verify(WaylayCall *call, GError **error);
